"""Prints for TestPython the names of the package, samples of its results, and how stored pickles play on."""

import ctypes
import inspect
import json
import pickle
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

import halfcourt
import halfcourt.openspiel
import halfcourt.sb3

HEADER = Path(__file__).parents[2] / "bindings" / "c" / "halfcourt.h"


def parameters(name: str, function: Any) -> Iterator[str]:
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.name == "self" or parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
        yield f"{name}({parameter.name}){default}"
        if parameter.kind != parameter.KEYWORD_ONLY:
            yield f"{name} parameter {place} = {parameter.name}"


def members(name: str, kind: type, instance: object) -> Iterator[str]:
    """What the package's own classes define. The rest follows from their bases."""
    for base in kind.__mro__:
        if not base.__module__.startswith("halfcourt"):
            if base.__module__ == "builtins" or base in kind.__bases__:
                yield f"{name} is a {base.__module__.partition('.')[0]} {base.__name__}"
            continue
        for member, value in vars(base).items():
            if not member.startswith("_"):
                yield f"{name}.{member}"
            if inspect.isfunction(value) and (member == "__init__" or not member.startswith("_")):
                yield from parameters(f"{name}.{member}", value)
    yield from (f"{name}.{member}" for member in getattr(instance, "__dict__", ()) if not member.startswith("_"))


def names(instances: list[object]) -> Iterator[str]:
    by_kind = {type(instance): instance for instance in instances}
    for module in halfcourt, halfcourt.openspiel, halfcourt.sb3:
        for short in module.__all__:
            yield (name := f"{module.__name__}.{short}")
            if inspect.isclass(value := getattr(module, short)):
                yield from members(name, value, by_kind.get(value))
            elif inspect.isfunction(value):
                yield from parameters(name, value)
    yield from (f"gymnasium id {name}" for name in gymnasium.registry if name.startswith("halfcourt"))


def c_library() -> tuple[list[str], dict[str, Any]]:
    """The symbols that the library has of those in the header, and the JSON that Python does not pass on whole."""
    library = ctypes.CDLL(str(next(Path(halfcourt.__file__).parent.glob("libhalfcourt.*"))))
    symbols = [f"C symbol {name}" for name in re.findall(r"(hc_\w+)\(", HEADER.read_text()) if hasattr(library, name)]
    rules, bot, text = ctypes.c_uint64(), ctypes.c_uint64(), ctypes.create_string_buffer(1 << 20)
    library.hc_rules_load(b"mini", ctypes.byref(rules))
    library.hc_bot_load(b"easy", rules, ctypes.byref(bot))
    samples = {}
    for name, handle in ("hc_rules_describe", rules), ("hc_bot_describe", bot):
        if getattr(library, name)(handle, text, ctypes.c_size_t(len(text)), None) == 0:
            samples[name] = json.loads(text.value)
    return symbols, samples


def play_on(env: Any) -> tuple[int, Any]:
    """Plays either kind of single env to its end, and returns the steps and the last info."""
    for turn in range(10_000):
        if isinstance(env, halfcourt.AECEnv):
            obs, _, terminated, truncated, info = env.last()
            if terminated or truncated:
                return turn, info
            legal = np.flatnonzero(obs["action_mask"])
            env.step(legal[turn * 7 % len(legal)])
        else:
            legal = np.flatnonzero(env.unwrapped.action_masks())
            _, _, terminated, truncated, info = env.step(legal[turn * 7 % len(legal)])
            if terminated or truncated:
                return turn, info
    raise RuntimeError("the game does not end")


def opened(value: Any) -> str:
    if isinstance(value, halfcourt.AECEnv | gymnasium.Env):
        steps, info = play_on(value)
        value.reset()
        return f"ends {info['score']} after {steps} steps, and the next game {play_on(value)[1]['score']}"
    if isinstance(value, halfcourt.Bot):
        return f"{value.name} under {value.rules.fingerprint}"
    if isinstance(value, halfcourt.Ruleset):
        return f"{value.name} {value.fingerprint}"
    if isinstance(value, halfcourt.Evaluation):
        return f"{value.score} in {value.games} games, {value.pairs}"
    return repr(value)


def survey(stored: Path) -> dict[str, Any]:
    both, one = halfcourt.env(rules="mini", observation="named"), halfcourt.GymEnv(rules="mini", on_illegal="random")
    vector = halfcourt.VectorEnv(1, rules="mini", max_steps=1, on_illegal="random")
    bot, wrapped = halfcourt.load_bot("easy"), halfcourt.sb3.VecEnv(vector)
    evaluation = halfcourt.evaluate("scripted", "random", rules="mini", games=2, luck=True)
    symbols, samples = c_library()
    both.reset(seed=1)
    wrapped.seed(1)
    wrapped.reset()
    world = both.deal(both.agent_selection, seed=1)
    world.play("scripted", 9, seed=1)
    previews = [world.preview(action) for action in world.legal()]
    world.begin(next(action for action, seen in zip(world.legal(), previews, strict=True) if seen["rolls"]))
    samples |= {
        "World.preview": previews,
        "World.outcomes": world.outcomes(),
        "World.history": world.history(0),
        "mixed VectorEnv infos": halfcourt.VectorEnv(1, rules=["mini", "mini"]).reset(seed=1)[1],
        "suite": halfcourt.suite("random", tracks="strength", fraction=0.005),
        "AECEnv.view": both.view(both.agent_selection),
        "Bot.decide": bot.decide(both.view(both.agent_selection), seed=1),
        "AECEnv.observe": both.observe(both.agent_selection),
        "AECEnv infos": play_on(both)[1],
        "GymEnv infos": [one.reset(seed=1)[1], one.step(np.argmin(one.action_masks()))[4], play_on(one)[1]],
        "VecEnv infos": wrapped.step(vector.random_actions())[3],
        "VectorEnv infos": [vector.reset(seed=1)[1], vector.step(vector.action_masks().argmin(axis=1))[4]],
        "Evaluation": vars(evaluation),
    }
    pickles = [f"{path.name} = {opened(pickle.loads(path.read_bytes()))}" for path in stored.glob("pickles/*")]
    return {
        "names": [*names([both, one, vector, wrapped, bot, bot.rules, evaluation, world]), *symbols, *pickles],
        "samples": samples,
    }


if __name__ == "__main__":
    json.dump(survey(Path(sys.argv[1])), sys.stdout, default=lambda array: array.tolist())
