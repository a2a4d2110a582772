"""Importing this registers the game "halfcourt" with OpenSpiel. Its parameters are rules, home and away."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel

from ._native import Handle, library, read
from ._rules import Ruleset, load_rules
from ._world import World, deal, layout_of

__all__ = ["Game", "State"]

# An outcome's id is a face of a die or a card's place, and fits a byte.
_MAX_OUTCOMES = 256
# Far above any game, overtime included.
_MAX_MOVES = 100_000

_TYPE = pyspiel.GameType(
    short_name="halfcourt",
    long_name="Halfcourt",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"rules": "standard", "home": "", "away": ""},
)


class Game(pyspiel.Game):  # type: ignore[misc]
    """Player 0 is home. Every die and every card that is drawn is a chance node."""

    def __init__(self, params: dict[str, str] | None = None) -> None:
        given = _TYPE.parameter_specification | (params or {})
        self.rules: Ruleset = load_rules(given["rules"]).matchup(given["home"], given["away"])
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.rules.actions),
            max_chance_outcomes=_MAX_OUTCOMES,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_MAX_MOVES,
        )
        super().__init__(_TYPE, info, params or {})

    @functools.cached_property
    def _start(self) -> World:
        layout = layout_of(self.rules, "flat")
        return World(Handle(library().hc_world_new, self.rules._handle, layout.code, 0), self.rules, layout)

    def new_initial_state(self) -> "State":
        return State(self, self._start.copy())

    def state_from_view(self, view: dict[str, Any], seed: int | None = None) -> "State":
        """Deals a state that fits a View, so that an OpenSpiel bot can play in an env, a match or the suite."""
        return State(self, deal(view, self.rules, seed=seed))

    def max_chance_nodes_in_history(self) -> int:
        return _MAX_MOVES

    def make_py_observer(self, kind: Any = None, params: dict[str, Any] | None = None) -> "_Observer":
        if params:
            raise ValueError(f"an observer takes no parameters, not {params!r:.80}")
        if kind and not (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER):
            raise ValueError("an observation has the public board and one player's cards")
        return _Observer(self.rules, bool(kind and kind.perfect_recall))


class State(pyspiel.State):  # type: ignore[misc]
    """`world` is the halfcourt.World underneath."""

    def __init__(self, game: Game, world: World) -> None:
        super().__init__(game)
        self.world = world

    def current_player(self) -> int:
        seat = self.world.seat
        return int(pyspiel.PlayerId.TERMINAL if self.world.over else pyspiel.PlayerId.CHANCE if seat is None else seat)

    def is_terminal(self) -> bool:
        return self.world.over

    def returns(self) -> list[float]:
        return list(self.world.results)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome["id"], outcome["chance"]) for outcome in self.world.outcomes()]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """The new state's history starts here."""
        return State(self.get_game(), self.world.deal(player, seed=int(sampler() * 2**53)))

    def _legal_actions(self, player: int) -> list[int]:
        return self.world.legal()

    def _apply_action(self, action: int) -> None:
        (self.world.resolve if self.world.seat is None else self.world.begin)(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return self.world.rules.actions[action]
        return next((str(one["name"]) for one in self.world.outcomes() if one["id"] == action), f"outcome {action}")

    def __str__(self) -> str:
        return "\n".join(_court(self.world, seat) for seat in range(2))


def _court(world: World, seat: int) -> str:
    return read(library().hc_game_render, world._handle, seat).decode()


class _Observer:
    def __init__(self, rules: Ruleset, recalls: bool) -> None:
        self.recalls = recalls
        self.tensor = None if recalls else np.zeros(layout_of(rules, "flat").size, np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.world.observe(player)[0]

    def string_from(self, state: State, player: int) -> str:
        return f"{player} {state.world.key(player):016x}" if self.recalls else _court(state.world, player)


pyspiel.register_game(_TYPE, Game)
