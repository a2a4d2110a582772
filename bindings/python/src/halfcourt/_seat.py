"""What one seat may know of a game or a world."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._checks import MAX_INT32, integer, no_such_action, within
from ._layout import Layout
from ._native import Handle, address, check, library, read_json


def checked_action(action: Any, layout: Layout) -> int:
    number: int = action if type(action) is int else integer("an action", action)
    if not 0 <= number < layout.actions:
        raise no_such_action(number, layout.actions)
    return number


def row(handle: Handle, seat: int, layout: Layout) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
    obs, mask = layout.empty()
    check(library().hc_game_observe(handle, seat, address(obs), layout.size, address(mask), layout.actions))
    return obs, mask


def view(handle: Handle, seat: int) -> dict[str, Any]:
    seen: dict[str, Any] = read_json(library().hc_game_view, handle, within("seat", seat, 0, 1))
    return seen


def history(handle: Handle, seat: int, since: int) -> list[dict[str, Any]]:
    arguments = within("seat", seat, 0, 1), within("since", since, 0, MAX_INT32)
    return read_json(library().hc_game_history, handle, *arguments) or []


def preview(handle: Handle, action: Any, layout: Layout) -> dict[str, Any]:
    seen: dict[str, Any] = read_json(library().hc_game_preview, handle, checked_action(action, layout))
    return seen
