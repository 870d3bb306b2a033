extends Slider
# Sets the anchors of the fill and the handle from the value. Godot 3 and Godot 4 both accept this script.

func move_parts(_value: float) -> void:
	var upright: bool = is_class("VSlider")
	var at: float = 1.0 - ratio if upright else ratio
	if has_meta("fill"):
		get_node(get_meta("fill")).set_anchor(1 if upright else 2, at, true, true)
	if has_meta("handle"):
		for side in ([1, 3] if upright else [0, 2]):
			get_node(get_meta("handle")).set_anchor(side, at, true, true)
