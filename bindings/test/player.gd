# Presses the first button of the sample's scene, until it offers a new game.
extends SceneTree

var _main: Node = preload("res://main.tscn").instance()
var _pressed := 0


func _initialize() -> void:
	OS.low_processor_usage_mode_sleep_usec = 100
	_main.get_node("BotPause").wait_time = 0.001
	root.add_child(_main)


func _idle(_seconds: float) -> bool:
	var buttons := _main.get_node("Scroll/Actions").get_children()
	if buttons.empty() or buttons[0].get_instance_id() == _pressed:
		return false
	var first: Button = buttons[0]
	_pressed = first.get_instance_id()
	if first.text in ["Final. Play again", "Start a game"]:
		print("%s: %s" % [first.text, _main.get_node("Score").text])
		quit()
	else:
		first.emit_signal("pressed")
	return false
