# Coach the blue team against a bot. Run `halfcourt serve`, and then this project,
# which takes --bot=NAME and --server=ADDRESS.
extends Control

var _bot := "medium"


func _ready() -> void:
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--bot="):
			_bot = argument.trim_prefix("--bot=")
		elif argument.begins_with("--server="):
			$Api.address = argument.trim_prefix("--server=")
	_play("")


# Plays an action, or with none starts a game, and then lets the bot answer.
# Godot 4: every yield(X, "completed") becomes await X.
func _play(action: String) -> void:
	for button in $Scroll/Actions.get_children():
		$Scroll/Actions.remove_child(button)
		button.queue_free()
	var state = yield($Api.act(action) if action else $Api.start(_bot), "completed")
	while state != null and not state.over and state.mover != state.seat:
		_show(state)
		$BotPause.start()
		yield($BotPause, "timeout")  # Godot 4: await $BotPause.timeout
		state = yield($Api.bot_act(), "completed")
	if state == null:
		$Score.text = $Api.error
		_offer("Start a game", "")
		return
	_show(state)
	for option in state.legal:
		var summary: String = "  (%s)" % option.summary if option.has("summary") else ""
		_offer(option.text + summary, option.name)
	if state.over:
		_offer("Final. Play again", "")


func _show(state: Dictionary) -> void:
	var view: Dictionary = state.view
	var score := [view.teams[0].score, view.teams[1].score, _bot]
	var clocks := [view.period, view.game_clock, view.shot_clock]
	$Score.text = "You %d : %d %s      period %d, %d s left, shot clock %d" % (score + clocks)
	$Hand.text = "Hand: " + PoolStringArray(view.hand).join(", ")  # Godot 4: ", ".join(view.hand)
	$Court.show_view($Api.ruleset.court, view, get_font("font"))  # Godot 4: get_theme_font
	for event in state.events:
		if event.get("say"):
			$Log.add_text(event.say + "\n")


func _offer(text: String, action: String) -> void:
	var button := Button.new()
	button.text = text
	button.clip_text = true
	button.align = Button.ALIGN_LEFT  # Godot 4: alignment = HORIZONTAL_ALIGNMENT_LEFT
	# Godot 4: button.pressed.connect(_play.bind(action), CONNECT_DEFERRED)
	button.connect("pressed", self, "_play", [action], CONNECT_DEFERRED)
	$Scroll/Actions.add_child(button)
