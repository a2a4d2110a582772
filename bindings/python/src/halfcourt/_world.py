"""Games to search on, which know no more than one seat does."""

import functools
from ctypes import byref, c_int32, c_size_t, c_uint64
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from . import _seat
from ._bot import Bot, BotLike, load_bot
from ._checks import MAX_INT32, seed_or_draw, within
from ._input import json_text
from ._layout import Layout, ObservationKind
from ._native import Handle, Turn, check, library, read, read_json
from ._rules import Ruleset, RulesLike, load_rules

_CHANCE = -1


class World:
    """A whole game whose hidden cards and dice are made up, from `deal`. The caller plays both seats, 0 and 1."""

    def __init__(self, handle: Handle, rules: Ruleset, layout: Layout) -> None:
        self._handle, self._layout, self._turn = handle, layout, Turn()
        self.rules: Ruleset = rules
        check(library().hc_world_turn(handle, byref(self._turn)))

    @property
    def seat(self) -> int | None:
        """The seat to move, or None while a die or a card is still to fall."""
        return None if self._turn.seat == _CHANCE else int(self._turn.seat)

    @property
    def over(self) -> bool:
        return bool(self._turn.terminated)

    @property
    def score(self) -> tuple[int, int]:
        return self._turn.home_score, self._turn.away_score

    @property
    def results(self) -> tuple[float, float]:
        """By seat: 1 for a win, -1 for a loss, and 0 for a tie or until the end."""
        return self._turn.home_reward, self._turn.away_reward

    def legal(self) -> list[int]:
        """Lists the actions of the seat to move. There are none at a chance or at the end."""
        actions, count = (c_int32 * self._layout.actions)(), c_size_t()
        check(library().hc_world_legal(self._handle, actions, len(actions), byref(count)))
        return actions[: count.value]

    def step(self, action: int) -> None:
        """Plays an action with the world's own dice."""
        check(library().hc_world_step(self._handle, _seat.checked_action(action, self._layout), byref(self._turn)))

    def begin(self, action: int) -> None:
        """Plays an action up to its first die or card that can fall in more than one way."""
        check(library().hc_world_begin(self._handle, _seat.checked_action(action, self._layout), byref(self._turn)))

    def outcomes(self) -> list[dict[str, Any]]:
        """Lists what can fall next, each with its "id", "name" and "chance". It is empty when a seat is to move."""
        outcomes: list[dict[str, Any]] = read_json(library().hc_world_outcomes, self._handle)
        return outcomes

    def resolve(self, outcome: int) -> None:
        """Goes on with the id of one of the outcomes, to the next chance or the action's end."""
        check(library().hc_world_resolve(self._handle, within("outcome", outcome, 0, MAX_INT32), byref(self._turn)))

    def play(self, bot: BotLike, moves: int | None = None, seed: int | None = None) -> None:
        """Has a bot play both seats, each from its View, for some moves or to the end. Load it once, for speed."""
        player, most = load_bot(bot, self.rules), MAX_INT32 if moves is None else within("moves", moves, 0, MAX_INT32)
        arguments = self._handle, player._handle, seed_or_draw(seed), most, byref(self._turn)
        player._think(lambda: check(library().hc_world_play(*arguments)))

    def observe(self, seat: int) -> tuple[Any, NDArray[np.bool_]]:
        """Returns a seat's observation and mask."""
        obs, mask = _seat.row(self._handle, within("seat", seat, 0, 1), self._layout)
        return self._layout.split(obs), mask.view(np.bool_)

    def view(self, seat: int) -> dict[str, Any]:
        return _seat.view(self._handle, seat)

    def history(self, seat: int, since: int = 0) -> list[dict[str, Any]]:
        """Returns the events since the deal as a seat saw them, but for the first `since`."""
        return _seat.history(self._handle, seat, since)

    def preview(self, action: int) -> dict[str, Any]:
        """Returns an action's "rolls" with their odds, and the View "after" them if all succeed."""
        return _seat.preview(self._handle, action, self._layout)

    def key(self, seat: int) -> int:
        """Hashes a seat's View and all that it has done and seen since the deal. It may differ between releases."""
        key = c_uint64()
        check(library().hc_world_key(self._handle, within("seat", seat, 0, 1), byref(key)))
        return key.value

    def deal(self, seat: int, *, seed: int | None = None, coach: BotLike | None = None) -> "World":
        """Deals another world that looks the same to a seat, and has the same key for it."""
        return redeal(self._handle, seat, self.rules, self._layout, seed, coach)

    def copy(self) -> Self:
        """Returns a world that goes on identically and independently."""
        return type(self)(Handle(library().hc_world_clone, self._handle), self.rules, self._layout)

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _open, (self.rules, self._layout.kind, read(library().hc_world_save, self._handle))


@functools.lru_cache(maxsize=16)
def layout_of(rules: Ruleset, kind: ObservationKind) -> Layout:
    return Layout(rules, kind)


def _open(rules: Ruleset, kind: ObservationKind, save: bytes) -> World:
    layout = layout_of(rules, kind)
    return World(Handle(library().hc_world_open, rules._handle, layout.code, save, len(save)), rules, layout)


def _coach(coach: BotLike | None, rules: Ruleset) -> Bot | None:
    return None if coach is None else load_bot(coach, rules)


def redeal(game: Handle, seat: int, rules: Ruleset, layout: Layout, seed: int | None, coach: BotLike | None) -> World:
    bot = _coach(coach, rules)
    arguments = within("seat", seat, 0, 1), bot._handle if bot else 0, seed_or_draw(seed)
    return World(Handle(library().hc_world_redeal, game, *arguments), rules, layout)


def deal(
    view: dict[str, Any],
    rules: RulesLike = "standard",
    *,
    seed: int | None = None,
    coach: BotLike | None = None,
    observation: ObservationKind = "flat",
) -> World:
    """Deals a world that fits a View. The seed draws the cards that the seat has not seen, and fixes fresh dice.

    They are drawn evenly, except that a `coach` picks the rival's face-down Read from the dealt hand.
    """
    ruleset = load_rules(rules)
    bot, layout = _coach(coach, ruleset), layout_of(ruleset, observation)
    arguments = json_text(view), bot._handle if bot else 0, layout.code, seed_or_draw(seed)
    return World(Handle(library().hc_world_deal, ruleset._handle, *arguments), ruleset, layout)
