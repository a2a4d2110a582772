"""The native vector environment."""

import functools
import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from ctypes import byref, c_size_t, c_uint64, c_void_p
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _seat
from ._bot import Bot, BotLike, load_bot
from ._checks import MAX_SEED, copy_actions, pickle_version, seed_or_draw, within
from ._errors import ILLEGAL_FIX, IllegalActionError
from ._input import reset_options
from ._interrupt import interruptibly
from ._layout import ObservationKind
from ._mix import new_vector, read_positions, read_setups, shared_layout
from ._native import Batch, Handle, address, check, library, read, span
from ._policy import Runner, opponents_turn
from ._render import render
from ._reset import AUTORESET_MODES, Seeds, read_autoreset_mode, read_reset_mask, read_seeds, step_limit
from ._rows import ask_opponent, endings, game_in, rows_of
from ._rules import Ruleset, RulesLike, Teams, teams_of
from ._setup import RENDER_FPS, RENDER_MODES, OnIllegal, Opponent, RenderMode, RewardKind, Setup

MAX_GAMES, MAX_WORKERS = 65_536, 1024
# 1 adds the mix, the workers and the memory of a policy that is the opponent.
_PICKLE_VERSION = 1
# From this size on, a step is so long that a thread for it costs nothing.
_MANY_GAMES = 8192
# What _open makes, and a pickle leaves out.
_NATIVE = "_handle", "_final_obs", "_mask", "_batch", "_play", "_draw", "_everywhere", "_layout", "_runner", "_teacher"


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Steps all its games in one call. By default it resets those that end in the same step.

    With opponent=None the caller plays both seats: infos["seat"] is the seat to move, and a reward is
    that of the seat that has just moved. docs/python.md explains the other arguments.
    """

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP, "render_modes": list(RENDER_MODES), "render_fps": RENDER_FPS}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        opponent: Opponent | None = "scripted",
        seat: int | None = None,
        rules: RulesLike | Sequence[RulesLike] | None = None,
        teams: Teams | Sequence[Teams] | None = None,
        positions: Sequence[Any] | None = None,
        workers: int = 1,
        observation: ObservationKind = "flat",
        reward: RewardKind = "win",
        max_steps: int | None = None,
        on_illegal: OnIllegal = "raise",
        render_mode: RenderMode | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
        max_episode_steps: int | None = None,
        disable_env_checker: bool | None = None,  # gymnasium.make takes it. A vector env has no checker.
    ) -> None:
        self.num_envs = games = within("num_envs", num_envs, 1, MAX_GAMES)
        self.autoreset_mode = read_autoreset_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.max_episode_steps = max_steps = step_limit(max_steps, max_episode_steps)

        def make(ruleset: RulesLike | None, rival: Opponent | None, matchup: Teams | None) -> Setup:
            return Setup(ruleset, rival, seat, observation, reward, max_steps, on_illegal, render_mode, matchup)

        self._setups, self._positions = read_setups(rules, teams, opponent, make), read_positions(positions)
        self._workers = within("workers", workers, 0, MAX_WORKERS)
        self._setup = self._setups[0]
        self.rules: Ruleset = self._setup.rules
        self.render_mode: RenderMode | None = render_mode
        self._open()
        self.single_observation_space = self._layout.space()
        self.single_action_space = gymnasium.spaces.Discrete(self._layout.actions)
        self.observation_space = batch_space(self.single_observation_space, games)
        self.action_space = batch_space(self.single_action_space, games)

    def _open(self) -> None:
        setup, games = self._setup, self.num_envs
        self.rulesets: tuple[Ruleset, ...] = tuple(each.rules for each in self._setups)
        self._layout, self._mixed = shared_layout(self._setups), bool(len(self._setups) > 1 or self._positions)
        self._runner = setup.agent and Runner(setup.agent, setup.rules, self._layout.kind, self._layout.actions)
        self._teacher: tuple[BotLike, list[Bot]] | None = None
        self._handle = new_vector(self._setups, self._positions, games)
        check(library().hc_vector_workers(self._handle, self._workers))
        check(library().hc_vector_autoreset(self._handle, AUTORESET_MODES.index(self.autoreset_mode)))
        self._slow = games >= _MANY_GAMES or bool(setup.opponent and setup.opponent._slow)

        # The library writes these at every step, and the caller gets copies. Observations are too large
        # to copy, so it writes those straight into a new array.
        self._actions, self._seats = np.zeros(games, np.int32), np.zeros(games, np.int32)
        self._terminated, self._truncated = np.zeros(games, np.bool_), np.zeros(games, np.bool_)
        self._final_obs, self._mask = self._layout.empty(games)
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

    def _wait_for(self, call: Callable[[], int], obs: object = None) -> None:
        """Makes a call that may be long, and keeps obs alive for as long as the library may write it."""
        if self._slow:
            interruptibly(functools.partial(lambda *_kept: check(call()), self, obs), self._abandon)
        elif status := call():
            check(status)

    def _abandon(self) -> None:
        self._running = False
        library().hc_vector_stop(self._handle)

    def _fill(self, call: Callable[[], int]) -> NDArray[np.float32]:
        obs = np.empty(self._final_obs.shape, np.float32)
        self._batch.obs = address(obs)
        self._wait_for(call, obs)
        if self._runner:
            with opponents_turn(self._abandon):
                self._relay(self._runner, obs)
        self._running = True
        return obs

    def _relay(self, runner: Runner, obs: NDArray[np.float32]) -> None:
        """Plays the turns of a policy that is the opponent, until the caller is to move in every game."""
        while (actions := ask_opponent(self._handle, self.num_envs, self.rulesets, runner)) is not None:
            answer = functools.partial(library().hc_vector_answer, self._handle, *span(actions), byref(self._batch))
            self._wait_for(answer, (obs, actions))

    def _show(self, obs: NDArray[np.float32]) -> tuple[Any, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        infos = {
            "action_mask": self._mask.copy(),
            "_action_mask": self._everywhere,
            "seat": self._seats.copy(),
            "_seat": self._everywhere,
        }
        if self._mixed:
            rows, everywhere = rows_of(self._handle, self.num_envs), self._everywhere
            infos.update(ruleset=rows["rules"].copy(), _ruleset=everywhere)
            infos.update(position=rows["position"].copy(), _position=everywhere)
        return self._layout.split(obs), infos

    def reset(self, *, seed: Seeds = None, options: Mapping[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Starts all games, or those of options["reset_mask"], from the tip-off or from options["position"].

        One seed fixes these and all that follow them. A list has the seed of a single env for each game.
        """
        known = reset_options(options, "reset_mask")
        chosen = read_reset_mask(known["reset_mask"], self.num_envs)
        return self._reset(seed, chosen, [known["position"]] * self.num_envs)

    def _reset(
        self, seed: Seeds, chosen: NDArray[np.bool_] | None, positions: Sequence[bytes | None]
    ) -> tuple[Any, dict[str, Any]]:
        if self.closed:
            raise self._not_running()
        first_seed, seeds = read_seeds(seed, self.num_envs)
        written = set(positions) - {None}
        for position, rules in itertools.product(written, self.rulesets):  # A bad one must change no game.
            check(library().hc_game_reset(Handle(library().hc_game_new, rules._handle, None, 0), 0, position))
        if not self._running or chosen is None or (chosen.all() and first_seed is not None):
            drawn = seed_or_draw(first_seed, self.np_random)
            super().reset(seed=first_seed)
            obs = self._fill(self._handle.bind("hc_vector_reset", c_uint64(drawn), byref(self._batch)))
            if not written and seeds is None:
                return self._show(obs)
        elif seeds is None and first_seed is not None:
            seeds = [(first_seed + row) & MAX_SEED for row in range(self.num_envs)]
        for row in range(self.num_envs) if chosen is None else np.flatnonzero(chosen).tolist():
            own = None if seeds is None or (one := seeds[row]) is None else byref(c_uint64(one))
            self._wait_for(functools.partial(library().hc_vector_reset_game, self._handle, row, own, positions[row]))
        return self._show(self._fill(self._handle.bind("hc_vector_observe", byref(self._batch))))

    def _over(self) -> NDArray[np.bool_]:
        """Tells which rows hold a game that has ended."""
        return (self._terminated | self._truncated) & (self.autoreset_mode is not AutoresetMode.SAME_STEP)

    def step(self, actions: ArrayLike) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """Plays an action in each game. If any is illegal, no game changes."""
        if not self._running:
            raise self._not_running()
        if self.autoreset_mode is AutoresetMode.DISABLED and (over := self._over()).any():
            raise ResetNeeded(f"game {over.argmax()} is over; call reset(options={{'reset_mask': ...}})")
        copy_actions(actions, self._actions, self._layout.actions)
        replaced = self._replace_illegal() if self._setup.replaces_illegal else None
        try:
            obs, infos = self._show(self._fill(self._play))
        except IllegalActionError as error:
            if replaced:
                raise
            raise IllegalActionError(f"{error}; {ILLEGAL_FIX}") from None
        if replaced:
            infos |= replaced
        terminated, truncated = self._terminated.copy(), self._truncated.copy()
        if truncated.tobytes() != self._none_ended:
            self._add_endings(infos, terminated | truncated)
        elif terminated.tobytes() != self._none_ended:
            self._add_endings(infos, terminated.copy())
        return obs, self._rewards.copy(), terminated, truncated, infos

    def _replace_illegal(self) -> dict[str, Any]:
        actions = self._actions.copy()
        rows = np.flatnonzero((actions >= 0) & (actions < self._layout.actions))  # The others still raise.
        illegal = np.zeros(self.num_envs, np.bool_)
        illegal[rows] = self._mask[rows, actions[rows]] == 0
        illegal &= ~self._over()
        self._actions[:] = np.where(illegal, self.random_actions(), actions)
        return {"illegal_action": illegal, "_illegal_action": illegal.copy()}

    def _add_endings(self, infos: dict[str, Any], ended: NDArray[np.bool_]) -> None:
        finals, last = endings(self._handle, self._layout, self._final_obs, ended)
        if self.autoreset_mode is not AutoresetMode.SAME_STEP:
            infos.update(score=last["score"], _score=ended)
            return
        last |= {"_score": ended.copy(), "_seat": ended.copy(), "_action_mask": ended.copy()}
        if "illegal_action" in infos:
            last["illegal_action"], last["_illegal_action"] = (infos["illegal_action"] & ended for _ in range(2))
        infos.update(final_obs=finals, _final_obs=ended, final_info=last, _final_info=ended.copy())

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

    @functools.cached_property
    def single_state_space(self) -> gymnasium.spaces.Box:
        return self._layout.state_space()

    def state(self) -> NDArray[np.float32]:
        """Returns, for a critic, all that either seat knows in each game. It shows both hands."""
        if not self._running:
            raise self._not_running()
        state = np.empty((self.num_envs, *self.single_state_space.shape), np.float32)
        check(library().hc_vector_state(self._handle, *span(state)))
        return state

    def odds(self, bot: BotLike, seed: int | None = None) -> NDArray[np.float32]:
        """Tells how likely a bot is to play each action in each game. Asked again, it does not reload the bot.

        A bot that tells no odds gets 1 at the action that it draws from the seed.
        """
        if not self._running:
            raise self._not_running()
        if self._teacher is None or self._teacher[0] != bot:
            self._teacher = bot, [load_bot(bot, rules) for rules in self.rulesets]
        bots, odds = self._teacher[1], np.empty(self._mask.shape, np.float32)
        handles, drawn = np.array([int(each._handle) for each in bots], np.uint64), seed_or_draw(seed)
        bots[0]._think(
            lambda: check(library().hc_vector_odds(self._handle, *span(handles), drawn, *span(odds))), self._abandon
        )
        return odds

    def _games(self) -> Iterator[tuple[Handle, int]]:
        if not self._running:
            raise self._not_running()
        return (game_in(self._handle, row) for row in range(self.num_envs))

    def view(self) -> tuple[dict[str, Any], ...]:
        """Returns a View for each game, in the form that Bot.decide and the HTTP API take."""
        return tuple(_seat.view(game, seat) for game, seat in self._games())

    def matchup(self) -> tuple[tuple[str, str], ...]:
        """Names the home and the away team of each running game."""
        return tuple(map(teams_of, self.view()))

    def render(self) -> Any:
        """Returns a frame for each game."""
        games = zip(self._games(), rows_of(self._handle, self.num_envs)["rules"], strict=True)
        return tuple(render(game, seat, self.rulesets[rules], self.render_mode) for (game, seat), rules in games)

    def call(self, name: str) -> tuple[Any, ...]:
        """Gives for each game what a single env's method or attribute would, as SyncVectorEnv does."""
        if name in ("action_masks", "view", "matchup", "render", "state"):
            return tuple(getattr(self, name)())
        return (getattr(self, f"single_{name}" if hasattr(self, f"single_{name}") else name),) * self.num_envs

    get_attr = call

    def __getstate__(self) -> dict[str, Any]:
        save = read(library().hc_vector_save, self._handle) if self._running else None
        attributes = {name: value for name, value in vars(self).items() if name not in _NATIVE}
        memory = self._runner and self._runner.memory
        return {"version": _PICKLE_VERSION, "save": save, "attributes": attributes, "memory": memory}

    def __setstate__(self, state: dict[str, Any]) -> None:
        pickle_version("vector env", state["version"], _PICKLE_VERSION)
        vars(self).update(state["attributes"])
        if state["version"] == 0:
            self._setups, self._positions, self._workers = (self._setup,), (), 1
        self._open()
        if self._runner:
            self._runner.memory = state["memory"]
        if save := state["save"]:
            check(library().hc_vector_restore(self._handle, save, len(save)))
            self._fill(self._handle.bind("hc_vector_observe", byref(self._batch)))

    def close_extras(self, **kwargs: Any) -> None:
        self._running = False
        if hasattr(self, "_handle"):  # Older releases of Gymnasium close an env whose constructor has failed.
            self._handle.free()
