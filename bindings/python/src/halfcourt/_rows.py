"""Reads the single games of a vector."""

from collections.abc import Sequence
from ctypes import byref
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _seat
from ._layout import Layout
from ._native import ROW, Handle, Turn, address, check, library, span
from ._policy import Place, Runner
from ._rules import Ruleset


def rows_of(vector: Handle, games: int) -> NDArray[Any]:
    rows = np.empty(games, ROW)
    check(library().hc_vector_rows(vector, *span(rows)))
    return rows


def game_in(vector: Handle, row: int) -> tuple[Handle, int]:
    """Gives a copy of a game, and the seat that its row shows or waits for."""
    game, turn = Handle(library().hc_vector_game, vector, row), Turn()
    check(library().hc_game_turn(game, byref(turn)))
    return game, turn.seat


def ask_opponent(vector: Handle, games: int, rulesets: Sequence[Ruleset], runner: Runner) -> NDArray[np.int32] | None:
    """Returns its actions in the games that wait for it, if any do."""
    rows = rows_of(vector, games)
    if not (waiting := np.flatnonzero(rows["waiting"]).tolist()):
        return None
    obs, mask = runner.layout.empty(len(waiting))
    check(library().hc_vector_ask(vector, runner.layout.code, *span(obs), *span(mask)))
    views = (_seat.view(*game_in(vector, row)) for row in waiting)
    places = (Place(row, int(rows["game"][row]), rulesets[rows["rules"][row]]) for row in waiting)
    return runner.ask(obs, mask, views, places)


def endings(
    vector: Handle, layout: Layout, final_obs: NDArray[np.float32], ended: NDArray[np.bool_]
) -> tuple[NDArray[Any], dict[str, Any]]:
    """Returns the last observations and infos of the games that have ended."""
    games, turn = len(ended), Turn()
    finals, masks = np.empty(games, object), np.zeros((games, layout.actions), np.int8)
    scores, seats = np.zeros((games, 2), np.int32), np.zeros(games, np.int32)
    ending, first_mask, flags, row = library().hc_vector_ending, address(masks), ended.tobytes(), -1
    while (row := flags.find(1, row + 1)) >= 0:
        check(ending(vector, row, byref(turn), first_mask + row * layout.actions, layout.actions))
        scores[row], seats[row] = (turn.home_score, turn.away_score), turn.seat
        finals[row] = layout.split(final_obs[row].copy())
    return finals, {"score": scores, "seat": seats, "action_mask": masks}
