tool
extends SceneTree
# Prints IMPORTED when Godot's editor has imported the project's images. The headless 3.2 editor never exits by itself.

func _initialize() -> void:
	yield(self, "idle_frame")
	yield(EditorPlugin.new().get_editor_interface().get_resource_filesystem(), "resources_reimported")
	printerr("IMPORTED")
