"""One game of the library's, under both single-game environments."""

import hashlib
import json
from collections.abc import Callable
from ctypes import byref
from typing import Any, Self, TypeVar

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ._checks import integer, no_such_action, within
from ._errors import ILLEGAL_FIX, IllegalActionError
from ._native import Handle, Turn, address, check, library, read
from ._render import render
from ._setup import RenderMode, Setup

T = TypeVar("T")


class Game:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.handle: Handle | None = None
        self.turn = Turn()
        self.seed = self.moves = 0

    def running(self) -> Handle:
        if self.handle is None:
            raise ResetNeeded("no game is running; call reset")
        return self.handle

    def _new(self) -> Handle:
        return Handle(library().hc_game_new, self.setup.rules._handle, byref(self.setup.options()), self.seed)

    def _play(self, work: Callable[[], T]) -> T:
        """Runs work in which the opponent may move."""
        opponent = self.setup.opponent
        return opponent._think(work, self._abandon) if opponent else work()

    def _abandon(self) -> None:
        self.handle, self.turn = None, Turn()

    def reset(self, seed: int, position: bytes | None) -> None:
        handle = self.handle or self._play(self._new)
        self._play(lambda: check(library().hc_game_reset(handle, seed, position)))
        check(library().hc_game_turn(handle, byref(self.turn)))
        self.handle, self.seed, self.moves = handle, seed, 0

    @property
    def over(self) -> bool:
        return bool(self.turn.terminated or self.turn.truncated)

    def step(self, action: Any) -> bool:
        """Plays an action, and returns whether it was illegal and so replaced."""
        handle = self.running()
        if self.over:
            raise ResetNeeded("the game is over; call reset")
        if type(action) is not int:
            action = integer("an action", action)
        if not 0 <= action < self.setup.layout.actions:
            raise no_such_action(action, self.setup.layout.actions)
        turn = byref(self.turn)
        try:
            self._play(lambda: check(library().hc_game_step(handle, action, turn)))
        except IllegalActionError as error:
            if not self.setup.replaces_illegal:
                raise IllegalActionError(f"{error}; {ILLEGAL_FIX}") from None
            legal = np.flatnonzero(self.observe(self.turn.seat)[1])
            self.step(legal[self._derive(f"illegal {self.moves}") % len(legal)])
            return True
        self.moves += 1
        return False

    def _derive(self, purpose: str) -> int:
        """A one-way hash, so that whoever gets it learns nothing about the deal."""
        return int.from_bytes(hashlib.sha256(f"{self.seed} {purpose}".encode()).digest()[:8])

    def bot_seed(self) -> int:
        return self._derive(f"bot {self.turn.seat}")

    def observe(self, seat: int) -> tuple[Any, NDArray[np.int8]]:
        obs, mask = self.row(seat)
        return self.setup.layout.split(obs), mask

    def row(self, seat: int) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        layout = self.setup.layout
        obs, mask = layout.empty()
        check(library().hc_game_observe(self.running(), seat, address(obs), layout.size, address(mask), layout.actions))
        return obs, mask

    def view(self, seat: int) -> dict[str, Any]:
        view: dict[str, Any] = json.loads(read(library().hc_game_view, self.running(), within("seat", seat, 0, 1)))
        return view

    def render(self, mode: RenderMode | None) -> Any:
        return render(self.running(), self.turn.seat, self.setup.rules, mode)

    def __deepcopy__(self, memo: object) -> Self:
        clone = type(self)(self.setup)
        clone.turn, clone.seed, clone.moves = Turn.from_buffer_copy(self.turn), self.seed, self.moves
        clone.handle = self.handle and Handle(library().hc_game_clone, self.handle)
        return clone

    def __getstate__(self) -> dict[str, Any]:
        return {
            "version": 0,
            "setup": self.setup,
            "turn": [getattr(self.turn, field[0]) for field in Turn._fields_],
            "seed": self.seed,
            "moves": self.moves,
            "save": self.handle and read(library().hc_game_save, self.handle),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.setup, self.turn, self.seed, self.moves = (
            state["setup"],
            Turn(*state["turn"]),
            state["seed"],
            state["moves"],
        )
        self.handle = None
        if save := state["save"]:
            self.handle = self._new()
            check(library().hc_game_restore(self.handle, save, len(save)))
