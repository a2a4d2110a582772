"""The rulesets, matchups and positions that a vector env's games draw from."""

import ctypes
from collections.abc import Callable, Sequence
from ctypes import byref, c_char_p
from typing import Any

import numpy as np

from ._input import position_text
from ._layout import Layout
from ._native import Handle, Mix, address, library
from ._rules import RulesLike, Teams
from ._setup import Opponent, Setup

MAX_RULESETS = 1024


def _is_list(given: object) -> bool:
    return isinstance(given, Sequence) and not isinstance(given, str | bytes)


def read_setups(
    rules: Any,
    teams: Any,
    opponent: Opponent | None,
    make: Callable[[RulesLike | None, Opponent | None, Teams | None], Setup],
) -> tuple[Setup, ...]:
    """Makes a setup for each ruleset with each matchup."""
    rulesets = rules if _is_list(rules) else [rules]
    matchups = teams if _is_list(teams) and any(map(_is_list, teams)) else [teams]
    if not 1 <= (count := len(rulesets) * len(matchups)) <= MAX_RULESETS:
        raise ValueError(f"a vector draws from 1 to {MAX_RULESETS} rulesets or matchups, not {count}")
    setups = []
    for ruleset in rulesets:
        rival = opponent
        for matchup in matchups:
            setups.append(make(ruleset, rival, matchup))
            rival = setups[-1].opponent or rival  # One bot plays all matchups.
    return tuple(setups)


def read_positions(positions: Sequence[Any] | None) -> tuple[bytes | None, ...]:
    if positions is None:
        return ()
    if not _is_list(positions):
        raise TypeError(f"positions must be a list, not {positions!r:.80}")
    if not positions:
        raise ValueError("positions is empty; leave it out to start from the tip-off")
    return tuple(map(position_text, positions))


def shared_layout(setups: Sequence[Setup]) -> Layout:
    return Layout(setups[0].rules, setups[0].layout.kind, max(setup.layout.actions for setup in setups))


def new_vector(setups: Sequence[Setup], positions: Sequence[bytes | None], games: int) -> Handle:
    rules = np.array([int(setup.rules._handle) for setup in setups], np.uint64)
    opponents = np.array([setup.options().opponent for setup in setups], np.uint64)
    texts = (c_char_p * len(positions))(*positions)
    mix = Mix(address(rules), address(opponents), len(setups), ctypes.addressof(texts), len(positions))
    return Handle(library().hc_vector_new_mixed, byref(mix), byref(setups[0].options()), games)
