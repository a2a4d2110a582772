# Presses the first button of the sample's scene, until it offers a new game.
extends SceneTree

var _main: Node = preload("res://main.tscn").instance()
var _pressed: Button


func _initialize() -> void:
	OS.low_processor_usage_mode = true
	OS.low_processor_usage_mode_sleep_usec = 100
	_main.get_node("BotPause").wait_time = 0.001
	root.add_child(_main)


func _idle(_seconds: float) -> bool:
	var buttons := _main.get_node("Scroll/Actions").get_children()
	if buttons.empty() or buttons[0] == _pressed:
		return false
	_pressed = buttons[0]
	if _pressed.text in ["Final. Play again", "Start a game"]:
		print("%s: %s" % [_pressed.text, _main.get_node("Score").text])
		return true
	_pressed.emit_signal("pressed")
	return false
