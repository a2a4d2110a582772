"""One game of the library's, under both single-game environments."""

import copy
import hashlib
from collections.abc import Callable
from ctypes import byref, c_int32
from typing import Any, Self, TypeVar

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from . import _seat
from ._bot import BotLike
from ._checks import pickle_version
from ._errors import ILLEGAL_FIX, IllegalActionError
from ._native import Handle, Turn, check, library, read, span
from ._policy import Place, Runner, opponents_turn
from ._render import render
from ._setup import RenderMode, Setup
from ._world import World, redeal

T = TypeVar("T")

# 1 adds the memory of a policy that is the opponent.
_PICKLE_VERSION = 1


class Game:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.handle: Handle | None = None
        self.turn = Turn()
        self.seed = self.moves = 0
        self.runner = setup.agent and Runner(setup.agent, setup.rules, setup.layout.kind)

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
        if self.runner:
            self.runner.memory.clear()
            self._relay(self.runner)

    def _relay(self, runner: Runner) -> None:
        """Plays the turns of a policy that is the opponent, and adds what they earn to the step's rewards."""
        handle, turn, waiting = self.running(), self.turn, c_int32()
        with opponents_turn(self._abandon):
            while True:
                check(library().hc_game_waiting(handle, byref(waiting)))
                if not waiting.value:
                    return
                home, away = turn.home_reward, turn.away_reward
                check(library().hc_game_step(handle, self._ask(runner, turn.seat), byref(turn)))
                turn.home_reward += home
                turn.away_reward += away

    def _ask(self, runner: Runner, seat: int) -> int:
        rules, layout = self.setup.rules, runner.layout
        if layout.code == self.setup.layout.code:
            obs, mask = self.row(seat)
        else:
            (obs, mask), view = layout.empty(), read(library().hc_game_view, self.running(), seat)
            check(library().hc_view_observe(rules._handle, view, layout.code, *span(obs), *span(mask)))
        return int(runner.ask(obs[None], mask[None], map(self.view, [seat]), [Place(0, 0, rules)])[0])

    @property
    def over(self) -> bool:
        return bool(self.turn.terminated or self.turn.truncated)

    def step(self, action: Any) -> bool:
        """Plays an action, and returns whether it was illegal and so replaced."""
        handle = self.running()
        if self.over:
            raise ResetNeeded("the game is over; call reset")
        action, turn = _seat.checked_action(action, self.setup.layout), byref(self.turn)
        try:
            self._play(lambda: check(library().hc_game_step(handle, action, turn)))
        except IllegalActionError as error:
            if not self.setup.replaces_illegal:
                raise IllegalActionError(f"{error}; {ILLEGAL_FIX}") from None
            legal = np.flatnonzero(self.observe(self.turn.seat)[1])
            self.step(legal[self._derive(f"illegal {self.moves}") % len(legal)])
            return True
        self.moves += 1
        if self.runner:
            self._relay(self.runner)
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
        return _seat.row(self.running(), seat, self.setup.layout)

    def view(self, seat: int) -> dict[str, Any]:
        return _seat.view(self.running(), seat)

    def history(self, seat: int, since: int) -> list[dict[str, Any]]:
        return _seat.history(self.running(), seat, since)

    def preview(self, action: Any) -> dict[str, Any]:
        return _seat.preview(self.running(), action, self.setup.layout)

    def deal(self, seat: int, seed: int | None, coach: BotLike | None) -> World:
        return redeal(self.running(), seat, self.setup.rules, self.setup.layout, seed, coach)

    def render(self, mode: RenderMode | None) -> Any:
        return render(self.running(), self.turn.seat, self.setup.rules, mode)

    def __deepcopy__(self, memo: object) -> Self:
        clone = type(self)(self.setup)
        clone.turn, clone.seed, clone.moves = Turn.from_buffer_copy(self.turn), self.seed, self.moves
        clone.handle = self.handle and Handle(library().hc_game_clone, self.handle)
        if clone.runner and self.runner:
            clone.runner.memory = copy.deepcopy(self.runner.memory)
        return clone

    def __getstate__(self) -> dict[str, Any]:
        return {
            "version": _PICKLE_VERSION,
            "setup": self.setup,
            "turn": [getattr(self.turn, field[0]) for field in Turn._fields_],
            "seed": self.seed,
            "moves": self.moves,
            "save": self.handle and read(library().hc_game_save, self.handle),
            "memory": self.runner and self.runner.memory,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        pickle_version("env", state["version"], _PICKLE_VERSION)
        Game.__init__(self, state["setup"])
        self.turn, self.seed, self.moves = Turn(*state["turn"]), state["seed"], state["moves"]
        if self.runner:
            self.runner.memory = state["memory"]
        if save := state["save"]:
            self.handle = self._new()
            check(library().hc_game_restore(self.handle, save, len(save)))
