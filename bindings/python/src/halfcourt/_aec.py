"""The PettingZoo environment."""

import copy
import functools
from typing import Any, Self

import numpy as np
import pettingzoo
from gymnasium import spaces
from numpy.typing import NDArray

from ._bot import BotLike
from ._checks import choice, seed_or_draw
from ._game import Game
from ._input import reset_options
from ._layout import ObservationKind
from ._rules import Ruleset, RulesLike, Teams, teams_of
from ._setup import RENDER_FPS, RENDER_MODES, OnIllegal, RenderMode, RewardKind, Setup
from ._world import World

AGENTS = HOME, AWAY = "player_0", "player_1"


class AECEnv(pettingzoo.AECEnv):  # type: ignore[misc]
    """Both seats: player_0 is home and player_1 away. A seat often moves twice in a row.

    An observation is {"observation": ..., "action_mask": ...}. docs/python.md explains the arguments.
    """

    metadata = {
        "name": "halfcourt_v0",
        "render_modes": list(RENDER_MODES),
        "render_fps": RENDER_FPS,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        *,
        rules: RulesLike | None = None,
        teams: Teams | None = None,
        observation: ObservationKind = "flat",
        reward: RewardKind = "win",
        max_steps: int | None = None,
        on_illegal: OnIllegal = "raise",
        render_mode: RenderMode | None = None,
    ) -> None:
        super().__init__()
        setup = Setup(rules, None, None, observation, reward, max_steps, on_illegal, render_mode, teams)
        self._game = Game(setup)
        self._seeds = np.random.default_rng()
        self.rules: Ruleset = setup.rules
        self.render_mode = render_mode
        self.possible_agents = list(AGENTS)
        actions = setup.layout.actions
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {agent: spaces.Discrete(actions) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(observation=setup.layout.space(), action_mask=spaces.Box(0, 1, (actions,), np.int8))
            for agent in AGENTS
        }

    def __getattr__(self, name: str) -> Any:
        too_early = name in ("agents", "agent_selection", "rewards", "terminations", "truncations", "infos")
        raise AttributeError(f"{name} is not set until reset" if too_early else f"AECEnv has no attribute {name!r}")

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the game that Go starts from this seed, or from options["position"]."""
        game_seed = seed_or_draw(seed, self._seeds)
        self._game.reset(game_seed, reset_options(options)["position"])
        if seed is not None:
            self._seeds = np.random.default_rng(game_seed)
        self.agents = list(AGENTS)
        self.rewards, self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0), dict.fromkeys(AGENTS, 0.0)
        self.terminations, self.truncations = dict.fromkeys(AGENTS, False), dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self._follow_game()

    def step(self, action: Any) -> None:
        game = self._game
        if game.over and self.agents:
            self._was_dead_step(action)
            return
        replaced = game.step(action)
        mover, turn, owed = self.agent_selection, game.turn, self._cumulative_rewards
        self.infos[mover] = {"illegal_action": True} if replaced else {}
        self.rewards = {HOME: turn.home_reward, AWAY: turn.away_reward}
        owed[mover] = 0.0
        owed[HOME] += turn.home_reward
        owed[AWAY] += turn.away_reward
        self._follow_game()

    def _follow_game(self) -> None:
        turn = self._game.turn
        self.agent_selection = AGENTS[turn.seat]
        if self._game.over:
            self.terminations = dict.fromkeys(AGENTS, bool(turn.terminated))
            self.truncations = dict.fromkeys(AGENTS, bool(turn.truncated))
            for agent in AGENTS:
                self.infos[agent] = {**self.infos[agent], "score": (turn.home_score, turn.away_score)}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        observation, mask = self._game.observe(choice("agent", agent, AGENTS))
        return {"observation": observation, "action_mask": mask}

    @functools.cached_property
    def state_space(self) -> spaces.Box:
        low, high = self._game.setup.layout.bounds()
        return spaces.Box(np.tile(low, 2), np.tile(high, 2))

    def state(self) -> NDArray[np.float32]:
        """Returns home's observation and then away's as one vector, for a central critic. It shows both hands."""
        return np.concatenate([self._game.row(seat)[0] for seat in range(2)])

    def view(self, agent: str) -> dict[str, Any]:
        """Returns all that an agent may know, in the form that Bot.decide and the HTTP API take."""
        return self._game.view(choice("agent", agent, AGENTS))

    def history(self, agent: str, since: int = 0) -> list[dict[str, Any]]:
        """Returns the events since the reset as an agent saw them, but for the first `since`."""
        return self._game.history(choice("agent", agent, AGENTS), since)

    def preview(self, action: int) -> dict[str, Any]:
        """Returns an action's "rolls" with their odds, and the View "after" them if all succeed."""
        return self._game.preview(action)

    def deal(self, agent: str, *, seed: int | None = None, coach: BotLike | None = None) -> World:
        """Deals a world from an agent's View, to search on. A copy of the env would know the real cards and dice."""
        return self._game.deal(choice("agent", agent, AGENTS), seed, coach)

    def matchup(self) -> tuple[str, str]:
        """Names the home and the away team of the running game."""
        return teams_of(self._game.view(0))

    def render(self) -> Any:
        """Shows the game as the seat to move sees it."""
        return self._game.render(self.render_mode)

    def close(self) -> None:
        """Does nothing: the game is freed with the env."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)


env = AECEnv
