# A game on `halfcourt serve`, at home against a bot. Each call completes with the seat's state,
# or with null, and then `error` says why. Comments marked "Godot 4" tell what to change there.
extends Node

const TIMEOUT_SECONDS := 30

var address := "http://127.0.0.1:8128"
var error := ""
# The court, cards and teams of the running game.
var ruleset := {}

var _game := ""
var _seat_token := ""
var _next_event := 0


# Godot 4: every yield(X, "completed") becomes await X.
func start(bot: String):
	var made = yield(_call("/v1/games", {"seats": [null, bot]}), "completed")
	if made == null:
		return null
	_game = "/v1/games/" + made.id
	_seat_token = made.tokens[0]
	_next_event = 0
	var described = yield(_call(_game + "/ruleset"), "completed")
	if described == null:
		return null
	ruleset = described
	return yield(_state(""), "completed")


func act(action: String):
	return yield(_state("/actions", {"action": action}), "completed")


# Lets the bot make one decision.
func bot_act():
	return yield(_state("/bot-actions", {}), "completed")


func _state(route: String, body = null):
	var state = yield(_call("%s%s?since=%d" % [_game, route, _next_event], body), "completed")
	if state != null:
		_next_event = int(state.next)
	return state


func _call(path: String, body = null):
	var http := HTTPRequest.new()
	http.timeout = TIMEOUT_SECONDS
	add_child(http)
	var method := HTTPClient.METHOD_GET if body == null else HTTPClient.METHOD_POST
	# Godot 4: JSON.stringify, and request without the argument `true`.
	var text := "" if body == null else JSON.print(body)
	var reply := [HTTPRequest.RESULT_CANT_CONNECT]
	if http.request(address + path, ["Seat-Token: " + _seat_token], true, method, text) == OK:
		reply = yield(http, "request_completed")  # Godot 4: await http.request_completed
	else:
		yield(get_tree(), "idle_frame")  # Godot 4: leave this branch out.
	http.queue_free()
	var answer = null
	if reply[0] == HTTPRequest.RESULT_SUCCESS:
		answer = parse_json(reply[3].get_string_from_utf8())  # Godot 4: JSON.parse_string
	if not answer is Dictionary:
		error = "No Halfcourt answers at %s. Start it with: halfcourt serve" % address
		return null
	error = answer.error.message if answer.has("error") else ""
	return null if error else answer
