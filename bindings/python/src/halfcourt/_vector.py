"""The native vector environment."""

from ctypes import byref
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._bot import BotLike
from ._checks import copy_actions, seed_or_draw, within
from ._layout import ObservationKind
from ._native import Batch, Handle, address, check, library, span
from ._render import render
from ._rules import Ruleset, RulesLike
from ._setup import RENDER_FPS, RENDER_MODES, OnIllegal, RenderMode, RewardKind, Setup

MAX_GAMES = 65_536


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Steps all its games in one call, on the calling thread, and resets those that end in the same step.

    With opponent=None the caller plays both seats: infos["seat"] is the seat to move, and a reward is
    that of the seat that has just moved. docs/python.md explains the other arguments.
    """

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP, "render_modes": list(RENDER_MODES), "render_fps": RENDER_FPS}

    def __init__(
        self,
        num_envs: int,
        *,
        opponent: BotLike | None = "scripted",
        seat: int | None = None,
        rules: RulesLike | None = None,
        observation: ObservationKind = "flat",
        reward: RewardKind = "win",
        max_steps: int | None = None,
        on_illegal: OnIllegal = "raise",
        render_mode: RenderMode | None = None,
    ) -> None:
        self.num_envs = games = within("num_envs", num_envs, 1, MAX_GAMES)
        self._setup = setup = Setup(rules, opponent, seat, observation, reward, max_steps, on_illegal, render_mode)
        self._handle = Handle(library().hc_vector_new, setup.rules._handle, byref(setup.options()), games)
        self.rules: Ruleset = setup.rules
        self.render_mode: RenderMode | None = render_mode
        self.single_observation_space = setup.layout.space()
        self.single_action_space = gymnasium.spaces.Discrete(setup.layout.actions)
        self.observation_space = batch_space(self.single_observation_space, games)
        self.action_space = batch_space(self.single_action_space, games)

        # The library writes these at every step, and the caller gets copies. Observations and masks are
        # too large to copy, so it writes those straight into new arrays.
        self._seats, self._rewards = np.zeros(games, np.int32), np.zeros((games, 2), np.float32)
        self._terminated, self._truncated = np.zeros(games, np.bool_), np.zeros(games, np.bool_)
        self._actions = np.zeros(games, np.int32)
        self._actions_span = span(self._actions)
        self._final_obs, self._mask = setup.layout.empty(games)
        self._everywhere = np.broadcast_to(True, games)
        self._none_ended = bytes(games)
        self._home_rewards = np.arange(0, 2 * games, 2, dtype=np.int32)
        self._batch = Batch(
            *span(self._final_obs),
            *span(self._mask),
            *span(self._seats),
            *span(self._rewards),
            *span(self._terminated),
            *span(self._truncated),
            *span(self._final_obs),
        )
        self._started = False

    def _open(self) -> Handle:
        if self.closed:
            raise RuntimeError("the vector env is closed")
        return self._handle

    def _running(self) -> Handle:
        if not self._started:
            raise ResetNeeded("no game is running; call reset")
        return self._open()

    def _advance(self, function: Any, *arguments: object) -> tuple[Any, dict[str, Any]]:
        layout, batch = self._setup.layout, self._batch
        obs, mask = layout.empty(self.num_envs)
        batch.obs, batch.mask = address(obs), address(mask)
        check(function(*arguments, byref(batch)))
        self._mask = mask
        self._started, present = True, self._everywhere
        if self.render_mode == "human":
            self.render()
        infos = {"action_mask": mask, "_action_mask": present, "seat": self._seats.copy(), "_seat": present}
        return layout.split(obs), infos

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Starts all games. One seed fixes these and all that follow them."""
        if options:
            raise ValueError(f"the vector env resets all its games from the tip-off, and takes no {list(options)}")
        first_seed = seed_or_draw(seed, self.np_random)
        super().reset(seed=None if seed is None else first_seed)
        return self._advance(library().hc_vector_reset, self._open(), first_seed)

    def step(self, actions: ArrayLike) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """Plays an action in each game. If any is illegal, no game changes."""
        handle = self._running()
        copy_actions(actions, self._actions, self._setup.layout.actions)
        replaced = self._replace_illegal() if self._setup.replaces_illegal else {}
        movers = self._home_rewards + self._seats
        obs, infos = self._advance(library().hc_vector_step, handle, *self._actions_span)
        terminated, truncated = self._terminated.copy(), self._truncated.copy()
        if not terminated.tobytes() == truncated.tobytes() == self._none_ended:  # Much quicker than any().
            self._add_finals(infos, terminated | truncated)
        return obs, self._rewards.take(movers), terminated, truncated, infos | replaced

    def _replace_illegal(self) -> dict[str, Any]:
        actions = self._actions.copy()
        rows = np.flatnonzero((actions >= 0) & (actions < self._setup.layout.actions))  # The others still raise.
        illegal = np.zeros(self.num_envs, np.bool_)
        illegal[rows] = self._mask[rows, actions[rows]] == 0
        self._actions[:] = np.where(illegal, self.random_actions(), actions)
        return {"illegal_action": illegal, "_illegal_action": illegal.copy()}

    def _add_finals(self, infos: dict[str, Any], ended: NDArray[np.bool_]) -> None:
        finals = np.empty(self.num_envs, object)
        for row in ended.nonzero()[0].tolist():
            finals[row] = self._setup.layout.split(self._final_obs[row].copy())
        infos.update(final_obs=finals, _final_obs=ended, final_info={}, _final_info=ended.copy())

    def action_masks(self) -> NDArray[np.bool_]:
        """Tells for each game and action whether it is legal."""
        self._running()
        return self._mask.astype(np.bool_)

    def random_actions(self) -> NDArray[np.int32]:
        """Draws a legal action for each game, evenly. The seed of reset fixes the draws."""
        check(library().hc_vector_random_actions(self._running(), *self._actions_span))
        return self._actions.copy()

    def render(self) -> Any:
        """Returns a frame for each game."""
        games = (Handle(library().hc_vector_game, self._running(), row) for row in range(self.num_envs))
        return tuple(
            render(game, seat, self.rules, self.render_mode)
            for game, seat in zip(games, self._seats.tolist(), strict=True)
        )

    def close_extras(self, **kwargs: Any) -> None:
        self._handle.free()
