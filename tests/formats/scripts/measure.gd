extends SceneTree
# Lays out each scene at each of its sizes, and writes the rectangles to result.json.

func _initialize() -> void:
	var file := File.new()
	file.open("res://jobs.json", File.READ)
	var layouts := []
	for job in parse_json(file.get_as_text()):
		var screen := open_scene(job.file)
		var measured := []
		for size in job.sizes:
			screen.rect_size = Vector2(size[0], size[1])
			yield(wait_for_layout(), "completed")
			measured.append(collect_rectangles(screen, {}))
		layouts.append(measured)
		screen.free()
	var interaction_result: Dictionary = yield(simulate_input(), "completed")
	var label: Label = open_scene("hostile.tscn").find_node("_Label", true, false)
	var parsed_values := {"name": label.get_parent().name, "text": label.text}
	file.open("res://result.json", File.WRITE)
	file.store_string(to_json({"layouts": layouts, "played": interaction_result, "read": parsed_values}))
	file.close()
	quit()

func wait_for_layout() -> void:
	for _frame in 3:
		yield(self, "idle_frame")

func open_scene(name: String) -> Control:
	var scene: PackedScene = load("res://" + name)
	var screen := Control.new()
	screen.rect_size = Vector2(800, 600)
	screen.add_child(scene.instance())
	root.add_child(screen)
	# Godot silently ignores unknown properties, so verify that each one exists.
	var state := scene.get_state()
	for index in state.get_node_count():
		var node := screen.get_child(0).get_node(state.get_node_path(index))
		for property_index in state.get_node_property_count(index):
			var property := state.get_node_property_name(index, property_index)
			if node.get(property) == null:
				print("ERROR: ", node.get_class(), " has no ", property)
	return screen

func collect_rectangles(node: Node, rectangles: Dictionary) -> Dictionary:
	if node.has_meta("easel_id"):
		var box: Rect2 = node.get_global_transform().xform(Rect2(Vector2(), node.rect_size))
		rectangles[node.get_meta("easel_id")] = [box.position.x, box.position.y, box.end.x, box.end.y]
	for child in node.get_children():
		collect_rectangles(child, rectangles)
	return rectangles

func simulate_input() -> Dictionary:
	var canvas := open_scene("showroom.tscn").get_node("showroom/Canvas")
	yield(wait_for_layout(), "completed")
	var mark_visibility := [canvas.get_node("Toggle/Mark").visible]
	for is_pressed in [true, false]:
		var click := InputEventMouseButton.new()
		click.button_index = BUTTON_LEFT
		click.pressed = is_pressed
		click.position = canvas.get_node("Toggle/Mark").get_global_rect().position + Vector2(50, 40)
		input_event(click)
	mark_visibility.append(canvas.get_node("Toggle/Mark").visible)
	var motion := InputEventMouseMotion.new()
	motion.position = canvas.get_node("Button/Caption").get_global_rect().position + Vector2(50, 40)
	input_event(motion)
	canvas.get_node("Slider").value = 0.75
	canvas.get_node("Scroller/_Scroll").scroll_vertical = 1000
	yield(wait_for_layout(), "completed")
	var hovered: Color = canvas.get_node("Button/_Picture").self_modulate
	return {"marks": mark_visibility, "hovered": hovered.to_html(false), "rectangles": collect_rectangles(canvas, {})}
