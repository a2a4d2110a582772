"""Answers the questions of a match that the library plays."""

from collections.abc import Sequence
from ctypes import byref, c_int32, c_size_t

import numpy as np
from numpy.typing import NDArray

from ._layout import Layout
from ._native import QUESTION, Handle, check, library, read_json, span
from ._policy import Place, Runner
from ._rules import Ruleset

MAX_BATCH = 1024


def play(match: Handle, rules: Ruleset, layout: Layout, batch: int, sides: Sequence[Runner | None]) -> None:
    """Plays to the end. `sides` has a runner for the rated side and for the opponent, or None for a bot."""
    rows, over = c_size_t(), c_int32()
    while not over.value:
        obs, mask = layout.empty(batch)
        check(library().hc_match_ask(match, *span(obs), *span(mask), byref(rows), byref(over)))
        if not rows.value:
            continue
        questions, actions = np.empty(rows.value, QUESTION), np.empty(rows.value, np.int32)
        check(library().hc_match_questions(match, *span(questions)))
        for side, runner in enumerate(sides):
            own = np.flatnonzero(questions["side"] == side)
            if runner is None or not own.size:
                continue
            seen = obs if runner.layout.code == layout.code else _observe(match, runner.layout, rows.value)
            views = (read_json(library().hc_match_view, match, row) for row in own.tolist())
            places = (Place(slot, game, rules) for game, slot, _ in questions[own].tolist())
            actions[own] = runner.ask(seen[own], mask[own], views, places)
        check(library().hc_match_answer(match, *span(actions)))


def _observe(match: Handle, layout: Layout, rows: int) -> NDArray[np.float32]:
    obs, mask = layout.empty(rows)
    check(library().hc_match_observe(match, layout.code, *span(obs), *span(mask)))
    return obs
