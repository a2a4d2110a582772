# Draws a View, with the home team always attacking to the right.
extends Node2D

const RADIUS := 24.0
const MIDDLE := Vector2(7, 8)
const TEAM_COLOURS := [Color("1f5fbf"), Color("b3261e")]

var _hexes := []
var _view := {}
var _font: Font


func show_view(hexes: Array, view: Dictionary, font: Font) -> void:
	_hexes = hexes
	_view = view
	_font = font
	update()  # Godot 4: queue_redraw


func _draw() -> void:
	for place in _hexes:
		var corners := []
		for corner in 6:
			corners.append(_centre(place.hex) + Vector2(RADIUS - 1, 0).rotated(corner * PI / 3))
		draw_colored_polygon(corners, Color("d3a565") if place.points == 2 else Color("e6c897"))
		if place.distance == 0:
			draw_arc(_centre(place.hex), 11, 0, TAU, 24, Color("ffffff"))
	for seat in _view.get("teams", []).size():
		for slot in 5:
			var at := _centre(_view.teams[seat].players[slot].hex)
			draw_circle(at, 15, TEAM_COLOURS[seat])
			draw_string(_font, at + Vector2(-4, 5), str(slot + 1))
			if seat == _view.possession and slot + 1 == _view.ball:
				draw_circle(at + Vector2(12, -12), 7, Color("ff7a00"))


# A hex is [column, row] as the coach in Possession sees it.
func _centre(hex: Array) -> Vector2:
	var step := RADIUS if _view.possession == 0 else -RADIUS
	return (Vector2(hex[0], hex[1]) - MIDDLE) * Vector2(1.5, sqrt(3) / 2) * step
