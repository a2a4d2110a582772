"""Halfcourt's bots."""

import itertools
import os
import warnings
from collections.abc import Callable
from ctypes import byref, c_int32
from typing import Any, Self, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._checks import seed_or_draw
from ._input import json_text, name_or_path
from ._interrupt import interruptibly
from ._native import Handle, InputSizes, c_text, check, library, read_json, span
from ._rules import Ruleset, RulesLike, load_rules

T = TypeVar("T")

_FORWARD_BATCH = 1024  # Ctrl-C gets through between two calls.


class Bot:
    """A bot under one ruleset, from load_bot. It never changes, and threads can share it."""

    def __init__(self, specifier: str, rules: Ruleset | None) -> None:
        self._specifier, self._absolute = specifier, _absolute(specifier)
        self._handle = Handle(library().hc_bot_load, c_text(specifier), rules._handle if rules else 0)
        self.rules: Ruleset = rules or Ruleset(Handle(library().hc_bot_rules, self._handle))
        described = read_json(library().hc_bot_describe, self._handle)
        self.name: str = described["name"]
        self.team: str | None = described["team"] or None
        self._id: str = described["id"]
        if described["warning"]:
            warnings.warn(described["warning"], stacklevel=3)
        self._slow = not self._id or ",search=" in self.name  # Only an http:// bot has no id.

    def _think(self, work: Callable[[], T], abandon: Callable[[], object] = lambda: None) -> T:
        """Runs work in which this bot decides."""
        return interruptibly(work, abandon) if self._slow else work()

    def act(self, env: Any, seed: int | None = None) -> int:
        """Chooses for the seat to move in a halfcourt.env() or a one-seat env, from that seat's View alone.

        Without a seed, the env's own seed fixes the choice.
        """
        game = getattr(getattr(env, "unwrapped", None), "_game", None)
        if game is None:
            raise TypeError(f"act needs a halfcourt.env() or a one-seat env, not {env!r:.80}")
        action, game_seed = c_int32(), game.bot_seed() if seed is None else seed_or_draw(seed)
        arguments = self._handle, game.running(), game_seed, game.moves, byref(action)
        self._think(lambda: check(library().hc_bot_act(*arguments)))
        return action.value

    def decide(self, view: dict[str, Any], seed: int | None = None) -> dict[str, Any]:
        """Returns the "action", "probabilities" and "win_chance" for a View, as the HTTP API does."""
        written_seed = str(seed_or_draw(seed))
        request = json_text({"view": view, "seed": written_seed, "game_seed": written_seed})
        decision: dict[str, Any] = self._think(lambda: read_json(library().hc_bot_decide, self._handle, request))
        return decision

    def _sizes(self) -> InputSizes:
        sizes = InputSizes()
        check(library().hc_bot_sizes(self._handle, byref(sizes)))
        return sizes

    def encode(self, view: dict[str, Any]) -> dict[str, NDArray[np.float32]]:
        """Returns the inputs of the bot's ONNX model for a View: "obs", "mask" and, if it is lookahead, "rows"."""
        sizes = self._sizes()
        obs, rows = np.empty(sizes.obs, np.float32), np.empty((sizes.actions, sizes.row), np.float32)
        mask = np.empty(sizes.actions, np.uint8)
        check(library().hc_bot_encode(self._handle, json_text(view), *span(obs), *span(rows), *span(mask)))
        return {"obs": obs, **({"rows": rows} if sizes.row else {}), "mask": mask.astype(np.float32)}

    def forward(
        self, obs: ArrayLike, mask: ArrayLike, rows: ArrayLike | None = None
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Runs the network on a batch of what encode gives. The specifier's options play no part.

        A flat network takes an env's flat observations too. Returns the logits, which are -1e9 where the
        mask is 0, and the expected results, from -1 to 1.
        """
        obs, mask, sizes = np.asarray(obs), np.asarray(mask), self._sizes()
        inputs, actions = sizes.obs, sizes.actions
        if rows is None and sizes.row:
            raise ValueError(f"bot {self.name} has a lookahead network; take its obs, mask and rows from encode(view)")
        if rows is not None and not sizes.row:
            raise ValueError(f"bot {self.name} has a flat network, which reads no rows")
        if obs.dtype.kind != "f" or mask.dtype.kind not in "biuf":
            raise TypeError(f"obs must be floats and mask numbers or booleans, not {obs.dtype} and {mask.dtype}")
        if obs.shape[1:] != (inputs,) or mask.shape != (len(obs), actions):
            raise ValueError(f"obs and mask must be (n, {inputs}) and (n, {actions}), not {obs.shape} and {mask.shape}")
        rows = np.empty((*mask.shape, 0)) if rows is None else np.asarray(rows)
        if rows.dtype.kind not in "iuf":
            raise TypeError(f"rows must be numbers, not {rows.dtype}")
        if rows.shape != (*mask.shape, sizes.row):
            raise ValueError(f"rows must be {(*mask.shape, sizes.row)}, not {rows.shape}")
        logits, values = np.empty(mask.shape, np.float32), np.empty(len(obs), np.float32)
        for start in range(0, len(obs), _FORWARD_BATCH):
            part = slice(start, start + _FORWARD_BATCH)
            floats = [np.array(array[part], np.float32, order="C") for array in (obs, rows)]
            arrays = *floats, np.ascontiguousarray(mask[part] != 0), logits[part], values[part]
            check(library().hc_bot_forward_rows(self._handle, *(field for array in arrays for field in span(array))))
        return logits, values

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _reload, (self._specifier, self.rules, self._id, self._absolute)


BotLike: TypeAlias = str | os.PathLike[str] | Bot


def load_bot(bot: BotLike, rules: RulesLike | None = None) -> Bot:
    """Loads a bot by the specifier that the command line takes: "hard", a path, "hard,temperature=0.5".

    Without rules, it plays those it was trained on, or else the standard ones.
    """
    ruleset = None if rules is None else load_rules(rules)
    if not isinstance(bot, Bot):
        return Bot(name_or_path(bot), ruleset)
    if ruleset is None or ruleset.fingerprint == bot.rules.fingerprint:
        return bot
    return _reload(bot._specifier, ruleset, bot._id, bot._absolute)


def _absolute(specifier: str) -> str | None:
    """The specifier from the root, if it starts with a relative path. A path may hold commas."""
    specifier = specifier.strip()
    starts = itertools.accumulate(specifier.split(","), "{},{}".format)
    if os.path.isabs(specifier) or not any(os.path.exists(start.strip()) for start in starts):
        return None
    return os.path.join(os.getcwd(), specifier)


def _reload(specifier: str, rules: Ruleset, identity: str, absolute: str | None = None) -> Bot:
    """Looks where the bot was, and then from here, since a project may have moved with its pickles."""
    changed: list[Bot] = []
    errors: list[ValueError] = []
    for place in filter(None, (absolute, specifier)):
        try:
            bot = Bot(place, rules)
        except ValueError as error:
            errors.append(error)
            continue
        if place == absolute:
            bot._specifier, bot._absolute = specifier, absolute
        if bot._id == identity:
            return bot
        changed.append(bot)
    if not changed:
        raise errors[0]
    warnings.warn(f"bot {specifier} has changed since it was first loaded, and will play differently", stacklevel=2)
    return changed[0]
