"""Draws a View, with Home attacking to the right whoever views it, so that a video holds still."""

import functools
import math
import textwrap
from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

# Multiples of 16, which video encoders want. The picture is drawn larger and reduced, for smooth edges.
WIDTH, HEIGHT, OVERSAMPLE = 560, 496, 2
HEX_RADIUS, COURT_CENTRE = 23, (WIDTH / 2, 238)
LAST_COLUMN, LAST_ROW = 14, 16
TEAMS = (("Home", "#1f5fbf"), ("Away", "#b3261e"))
BACKGROUND, TEXT, FLOOR, INSIDE_ARC, SEAM, BALL = "#1c2129", "#f2f2f2", "#e6c897", "#d3a565", "#b8935c", "#ff7a00"


@functools.cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size * OVERSAMPLE)


class _Canvas:
    def __init__(self) -> None:
        self.image = Image.new("RGB", (WIDTH * OVERSAMPLE, HEIGHT * OVERSAMPLE), BACKGROUND)
        self.pen = ImageDraw.Draw(self.image)

    def text(self, x: float, y: float, text: str, size: int, colour: str = TEXT) -> None:
        self.pen.text((x * OVERSAMPLE, y * OVERSAMPLE), text, colour, _font(size), anchor="mm")

    def disc(self, x: float, y: float, radius: float, fill: str | None, outline: str) -> None:
        box = [OVERSAMPLE * edge for edge in (x - radius, y - radius, x + radius, y + radius)]
        self.pen.ellipse(box, fill, outline, 2 * OVERSAMPLE)

    def hexagon(self, x: float, y: float, fill: str) -> None:
        self.pen.regular_polygon((x * OVERSAMPLE, y * OVERSAMPLE, HEX_RADIUS * OVERSAMPLE), 6, fill=fill, outline=SEAM)


def _centre(place: list[int], turned: bool) -> tuple[float, float]:
    step = -HEX_RADIUS if turned else HEX_RADIUS
    x, y = (place[0] - LAST_COLUMN / 2) * 1.5 * step, (place[1] - LAST_ROW / 2) * math.sqrt(3) / 2 * step
    return COURT_CENTRE[0] + x, COURT_CENTRE[1] + y


def _court(canvas: _Canvas, court: list[dict[str, Any]]) -> None:
    most = max(place["points"] for place in court)
    for place in court:
        canvas.hexagon(*_centre(place["hex"], turned=False), FLOOR)
    for turned in (False, True):
        for place in court:
            centre = _centre(place["hex"], turned)
            if place["points"] < most:
                canvas.hexagon(*centre, INSIDE_ARC)
            if place["distance"] == 0:
                canvas.disc(*centre, 11, None, TEXT)


def _players(canvas: _Canvas, view: dict[str, Any]) -> None:
    for seat, team in enumerate(view["teams"]):
        for slot, player in enumerate(team["players"], start=1):
            x, y = _centre(player["hex"], turned=view["possession"] == 1)
            marks = "".join(status[0].upper() for status in player["statuses"])
            canvas.disc(x, y, 17, TEAMS[seat][1], TEXT)
            canvas.text(x, y - (4 if marks else 0), str(slot), 15)
            canvas.text(x, y + 8, marks, 9)
            if seat == view["possession"] and slot == view["ball"]:
                canvas.disc(x + 13, y - 13, 8, BALL, BACKGROUND)


def _captions(canvas: _Canvas, view: dict[str, Any]) -> None:
    for seat, team in enumerate(view["teams"]):
        name, colour = TEAMS[seat]
        x = 80 + seat * (WIDTH - 160)
        canvas.disc(x - 56, 19, 8, colour, TEXT)
        canvas.text(x, 19, f"{name} {team['score']}", 18)
        canvas.text(x, 41, f"fouls {team['fouls']}, timeouts {team['timeouts']}", 12)
    clock = f"shot clock {view['shot_clock']}" if view["break_clock"] is None else f"break clock {view['break_clock']}"
    canvas.text(WIDTH / 2, 19, f"Period {view['period']}, {view['game_clock']} s left, {clock}", 14)
    to_move = f"{TEAMS[view['mover']][0]} to move: {view['phase'].replace('_', ' ')}"
    canvas.text(WIDTH / 2, 41, "Final" if view["phase"] == "over" else to_move, 14)
    cards = [name if copies == 1 else f"{name} x{copies}" for name, copies in Counter(view["hand"]).items()]
    lines = textwrap.wrap(f"{TEAMS[view['seat']][0]}'s hand: {', '.join(cards) or 'empty'}", 80, max_lines=2)
    hidden = [view["read"] or "A Read"] if view["read_down"] else []
    for seat, team in enumerate(view["teams"]):
        if team.get("reacting"):
            hidden.append(view["reaction"] if seat == view["seat"] else f"{TEAMS[seat][0]}'s reaction")
    if hidden:
        lines.append(f"{' and '.join(hidden)} {'lies' if len(hidden) == 1 else 'lie'} face down.")
    for number, line in enumerate(lines):
        canvas.text(WIDTH / 2, 436 + 19 * number, line, 13)


def draw(view: dict[str, Any], description: dict[str, Any]) -> NDArray[np.uint8]:
    canvas = _Canvas()
    _court(canvas, description["court"])
    _players(canvas, view)
    _captions(canvas, view)
    return np.array(canvas.image.reduce(OVERSAMPLE))
