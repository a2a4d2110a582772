"""The one-seat Gymnasium environment."""

import copy
from typing import Any, Self

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._bot import BotLike
from ._checks import seed_or_draw
from ._errors import ForkError
from ._game import Game
from ._input import reset_options
from ._layout import ObservationKind
from ._rules import Ruleset, RulesLike, Teams, teams_of
from ._setup import RENDER_FPS, RENDER_MODES, OnIllegal, Opponent, RenderMode, RewardKind, Setup
from ._world import World


class GymEnv(gymnasium.Env[Any, Any]):
    """One seat against a bot or a policy, which plays inside reset and step. docs/python.md explains the arguments."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": RENDER_FPS}
    _latest_setup: Setup | None = None

    def __init__(
        self,
        *,
        opponent: Opponent = "scripted",
        seat: int | None = None,
        rules: RulesLike | None = None,
        teams: Teams | None = None,
        observation: ObservationKind = "flat",
        reward: RewardKind = "win",
        max_steps: int | None = None,
        on_illegal: OnIllegal = "raise",
        render_mode: RenderMode | None = None,
    ) -> None:
        if opponent is None:
            raise ValueError("the one-seat env needs an opponent; to play both seats, use halfcourt.env()")
        try:
            setup = Setup(rules, opponent, seat, observation, reward, max_steps, on_illegal, render_mode, teams)
        except ForkError:
            # AsyncVectorEnv loses the error of a worker's constructor, but passes on that of its reset. It
            # made an env just before it forked, whose spaces serve until reset raises this error again.
            if GymEnv._latest_setup is None:
                raise
            setup = GymEnv._latest_setup
        GymEnv._latest_setup = setup
        self._game = Game(setup)
        self.rules: Ruleset = setup.rules
        self.render_mode: RenderMode | None = render_mode
        self.observation_space = setup.layout.space()
        self.action_space = gymnasium.spaces.Discrete(setup.layout.actions)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Starts the game that Go starts from this seed, or from options["position"]."""
        game_seed = seed_or_draw(seed, self.np_random)
        self._game.reset(game_seed, reset_options(options)["position"])
        super().reset(seed=None if seed is None else game_seed)
        return self._observe()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        replaced = self._game.step(action)
        observation, info = self._observe()
        turn = self._game.turn
        if replaced:
            info["illegal_action"] = True
        if self._game.over:
            info["score"] = turn.home_score, turn.away_score
        reward = turn.away_reward if turn.seat else turn.home_reward
        return observation, reward, bool(turn.terminated), bool(turn.truncated), info

    def _observe(self) -> tuple[Any, dict[str, Any]]:
        seat = self._game.turn.seat
        observation, mask = self._game.observe(seat)
        if self.render_mode == "human":
            self.render()
        return observation, {"action_mask": mask, "seat": seat}

    def action_masks(self) -> NDArray[np.bool_]:
        """Tells for each action whether it is legal, as MaskablePPO asks."""
        return self._game.observe(self._game.turn.seat)[1].view(np.bool_)

    def view(self) -> dict[str, Any]:
        """Returns all that the caller's seat may know, in the form that Bot.decide and the HTTP API take."""
        return self._game.view(self._game.turn.seat)

    def history(self, since: int = 0) -> list[dict[str, Any]]:
        """Returns the events since the reset as the caller's seat saw them, but for the first `since`."""
        return self._game.history(self._game.turn.seat, since)

    def preview(self, action: int) -> dict[str, Any]:
        """Returns an action's "rolls" with their odds, and the View "after" them if all succeed."""
        return self._game.preview(action)

    def deal(self, *, seed: int | None = None, coach: BotLike | None = None) -> World:
        """Deals a world from the caller's View, to search on. A copy of the env would know the real cards and dice."""
        return self._game.deal(self._game.turn.seat, seed, coach)

    def matchup(self) -> tuple[str, str]:
        """Names the home and the away team of the running game."""
        return teams_of(self._game.view(0))

    def render(self) -> Any:
        return self._game.render(self.render_mode)

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
