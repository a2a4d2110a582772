"""The native vector environment."""

from collections.abc import Callable
from ctypes import byref, c_size_t, c_uint64, c_void_p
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

        # The library writes these at every step, and the caller gets copies. Observations are too large
        # to copy, so it writes those straight into a new array.
        self._actions, self._seats = np.zeros(games, np.int32), np.zeros(games, np.int32)
        self._terminated, self._truncated = np.zeros(games, np.bool_), np.zeros(games, np.bool_)
        self._final_obs, self._mask = setup.layout.empty(games)
        self._rewards = np.zeros(games, np.float32)
        arrays = self._mask, self._seats, self._rewards, self._terminated, self._truncated, self._final_obs
        self._batch = Batch(0, self._final_obs.size, *(field for array in arrays for field in span(array)))

        # A step pushes Python out of the processor's cache, so that every call and every NumPy operator in
        # step costs several times its usual price. All that can be is prepared here.
        actions = c_void_p(address(self._actions)), c_size_t(games)
        self._play = self._handle.bind("hc_vector_step", *actions, byref(self._batch))
        self._draw = self._handle.bind("hc_vector_random_actions", *actions)
        self._everywhere, self._none_ended = np.broadcast_to(True, games), bytes(games)
        self._running = False

    def _not_running(self) -> Exception:
        return (
            RuntimeError("the vector env is closed") if self.closed else ResetNeeded("no game is running; call reset")
        )

    def _advance(self, call: Callable[[], int]) -> tuple[Any, dict[str, Any]]:
        obs = np.empty(self._final_obs.shape, np.float32)
        self._batch.obs = address(obs)
        if status := call():
            check(status)
        self._running, present = True, self._everywhere
        if self.render_mode == "human":
            self.render()
        infos = {
            "action_mask": self._mask.copy(),
            "_action_mask": present,
            "seat": self._seats.copy(),
            "_seat": present,
        }
        return self._setup.layout.split(obs), infos

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Starts all games. One seed fixes these and all that follow them."""
        if self.closed:
            raise self._not_running()
        if options:
            raise ValueError(f"the vector env resets all its games from the tip-off, and takes no {list(options)}")
        first_seed = seed_or_draw(seed, self.np_random)
        super().reset(seed=None if seed is None else first_seed)
        return self._advance(self._handle.bind("hc_vector_reset", c_uint64(first_seed), byref(self._batch)))

    def step(self, actions: ArrayLike) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """Plays an action in each game. If any is illegal, no game changes."""
        if not self._running:
            raise self._not_running()
        copy_actions(actions, self._actions, self._setup.layout.actions)
        replaced = self._replace_illegal() if self._setup.replaces_illegal else None
        obs, infos = self._advance(self._play)
        if replaced:
            infos |= replaced
        terminated, truncated = self._terminated.copy(), self._truncated.copy()
        if truncated.tobytes() != self._none_ended:
            self._add_finals(infos, terminated | truncated)
        elif terminated.tobytes() != self._none_ended:
            self._add_finals(infos, terminated.copy())
        return obs, self._rewards.copy(), terminated, truncated, infos

    def _replace_illegal(self) -> dict[str, Any]:
        actions = self._actions.copy()
        rows = np.flatnonzero((actions >= 0) & (actions < self._setup.layout.actions))  # The others still raise.
        illegal = np.zeros(self.num_envs, np.bool_)
        illegal[rows] = self._mask[rows, actions[rows]] == 0
        self._actions[:] = np.where(illegal, self.random_actions(), actions)
        return {"illegal_action": illegal, "_illegal_action": illegal.copy()}

    def _add_finals(self, infos: dict[str, Any], ended: NDArray[np.bool_]) -> None:
        finals, flags, row = np.empty(self.num_envs, object), ended.tobytes(), -1
        while (row := flags.find(1, row + 1)) >= 0:
            finals[row] = self._setup.layout.split(self._final_obs[row].copy())
        infos.update(final_obs=finals, _final_obs=ended, final_info={}, _final_info=ended.copy())

    def action_masks(self) -> NDArray[np.bool_]:
        """Tells for each game and action whether it is legal."""
        if not self._running:
            raise self._not_running()
        return self._mask.astype(np.bool_)

    def random_actions(self) -> NDArray[np.int32]:
        """Draws a legal action for each game, evenly. The seed of reset fixes the draws."""
        if not self._running:
            raise self._not_running()
        if status := self._draw():
            check(status)
        return self._actions.copy()

    def render(self) -> Any:
        """Returns a frame for each game."""
        if not self._running:
            raise self._not_running()
        games = (Handle(library().hc_vector_game, self._handle, row) for row in range(self.num_envs))
        return tuple(
            render(game, seat, self.rules, self.render_mode)
            for game, seat in zip(games, self._seats.tolist(), strict=True)
        )

    def close_extras(self, **kwargs: Any) -> None:
        self._running = False
        if hasattr(self, "_handle"):  # Older releases of Gymnasium close an env whose constructor has failed.
            self._handle.free()
