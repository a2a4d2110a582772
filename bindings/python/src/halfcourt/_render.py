"""Shows one seat's View as text or as a picture."""

from typing import Any

import gymnasium

from . import _seat
from ._native import Handle, library, read
from ._picture import draw
from ._rules import Ruleset
from ._setup import RenderMode


def render(game: Handle, seat: int, rules: Ruleset, mode: RenderMode | None) -> Any:
    if mode is None:
        gymnasium.logger.warn("there is nothing to render; pass render_mode='ansi', 'human' or 'rgb_array'")
        return None
    if mode == "rgb_array":
        return draw(_seat.view(game, seat), rules._description)
    text = read(library().hc_game_render, game, seat).decode()
    if mode == "human":
        print(text)
        return None
    return text
