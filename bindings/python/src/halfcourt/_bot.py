"""Halfcourt's bots."""

import json
import os
import warnings
from ctypes import byref, c_int32
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._checks import seed_or_draw
from ._native import Handle, c_text, check, library, read, span
from ._rules import Ruleset, RulesLike, load_rules


class Bot:
    """A bot under one ruleset, from load_bot. It never changes, and threads can share it."""

    def __init__(self, specifier: str, rules: Ruleset | None) -> None:
        self._specifier = specifier
        self._handle = Handle(library().hc_bot_load, c_text(specifier), rules._handle if rules else 0)
        self.rules: Ruleset = rules or Ruleset(Handle(library().hc_bot_rules, self._handle))
        described = json.loads(read(library().hc_bot_describe, self._handle))
        self.name: str = described["name"]
        self._id: str = described["id"]
        if described["warning"]:
            warnings.warn(described["warning"], stacklevel=3)

    def act(self, env: Any, seed: int | None = None) -> int:
        """Chooses for the seat to move in a halfcourt.env() or a one-seat env, from that seat's View alone.

        Without a seed, the env's own seed fixes the choice.
        """
        game = getattr(getattr(env, "unwrapped", None), "_game", None)
        if game is None:
            raise TypeError(f"act needs a halfcourt.env() or a one-seat env, not {env!r:.80}")
        action, game_seed = c_int32(), game.bot_seed() if seed is None else seed_or_draw(seed)
        check(library().hc_bot_act(self._handle, game.running(), game_seed, game.moves, byref(action)))
        return action.value

    def decide(self, view: dict[str, Any], seed: int | None = None) -> dict[str, Any]:
        """Returns the "action", "probabilities" and "win_chance" for a View, as the HTTP API does."""
        written_seed = str(seed_or_draw(seed))
        request = json.dumps({"view": view, "seed": written_seed, "game_seed": written_seed})
        decision: dict[str, Any] = json.loads(read(library().hc_bot_decide, self._handle, c_text(request)))
        return decision

    def forward(self, obs: ArrayLike, mask: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Runs the network on a batch of flat observations. The specifier's options play no part.

        Returns the logits, which are -1e9 where the mask is 0, and the expected results, from -1 to 1.
        """
        obs, mask = np.asarray(obs), np.asarray(mask)
        inputs, actions = len(self.rules.features["flat"]), len(self.rules.actions)
        if obs.dtype.kind != "f" or mask.dtype.kind not in "biuf":
            raise TypeError(f"obs must be floats and mask numbers or booleans, not {obs.dtype} and {mask.dtype}")
        if obs.shape[1:] != (inputs,) or mask.shape != (len(obs), actions):
            raise ValueError(f"obs and mask must be (n, {inputs}) and (n, {actions}), not {obs.shape} and {mask.shape}")
        logits, values = np.empty(mask.shape, np.float32), np.empty(len(obs), np.float32)
        if len(obs):
            obs, mask = np.array(obs, np.float32, order="C"), np.ascontiguousarray(mask != 0)
            check(library().hc_bot_forward(self._handle, *span(obs), *span(mask), *span(logits), *span(values)))
        return logits, values

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _reload, (self._specifier, self.rules, self._id)


BotLike: TypeAlias = str | os.PathLike[str] | Bot


def load_bot(bot: BotLike, rules: RulesLike | None = None) -> Bot:
    """Loads a bot by the specifier that the command line takes: "hard", a path, "hard,temperature=0.5".

    Without rules, it plays those it was trained on, or else the standard ones.
    """
    ruleset = None if rules is None else load_rules(rules)
    if not isinstance(bot, Bot):
        return Bot(os.fsdecode(bot), ruleset)
    if ruleset is None or ruleset.fingerprint == bot.rules.fingerprint:
        return bot
    return _reload(bot._specifier, ruleset, bot._id)


def _reload(specifier: str, rules: Ruleset, identity: str) -> Bot:
    bot = Bot(specifier, rules)
    if bot._id != identity:
        warnings.warn(f"bot {specifier} has changed since it was first loaded, and will play differently", stacklevel=2)
    return bot
