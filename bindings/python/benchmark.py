"""Times the Python envs beside Go's and PettingZoo's connect_four on one core, and the vector env on two.

Run it on an idle machine. All play at random, and build the observation and the mask at every step.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import time
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pettingzoo.classic.connect_four import connect_four

import halfcourt

GAMES, SHARED_GAMES = 256, 2048


def rate(play: Iterator[int], seconds: float) -> float:
    """Steps a second, of a player that yields how many it has just taken."""
    next(play)
    start, steps = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds:
        steps += next(play)
    return steps / elapsed


def vector_play(games: int, workers: int = 1, opponent: str | None = None) -> Iterator[int]:
    envs = halfcourt.VectorEnv(games, opponent=opponent, workers=workers)
    envs.reset(seed=1)
    while True:
        envs.step(envs.random_actions())
        yield games


def aec_play(env: Any) -> Iterator[int]:
    while True:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                break
            env.step(random.choice(observation["action_mask"].nonzero()[0]))
            steps += 1
        yield steps


def go_vector_rate(seconds: float) -> float:
    command = "go", "test", "-vet=off", "./env", "-run=-", "-bench=^BenchmarkVector$", f"-benchtime={seconds}s"
    words = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()
    return float(words[words.index("steps/s") - 1])


def measure(command: str, seconds: float) -> dict[str, float]:
    bench = subprocess.check_output([command, "bench", "--json", "--workers", "1", "--time", f"{seconds}s"])
    go, vector = json.loads(bench)["env_steps_per_s"], rate(vector_play(GAMES), seconds)
    go_vector = go_vector_rate(seconds)
    aec, peer, bare = (
        rate(aec_play(make()), seconds) for make in (halfcourt.env, connect_four.env, connect_four.raw_env)
    )
    return {
        "Go, one game, steps/s": go,
        f"Go's Vector of {GAMES} games, steps/s": go_vector,
        f"VectorEnv of {GAMES} games, steps/s": vector,
        "AEC env, steps/s": aec,
        f"PettingZoo {version('pettingzoo')} connect_four, steps/s": peer,
        "the same without its wrappers, steps/s": bare,
        "VectorEnv / Go, one game": vector / go,
        "VectorEnv / Go's Vector": vector / go_vector,
        "AEC env / connect_four": aec / peer,
        "AEC env / the same without its wrappers": aec / bare,
    }


def measure_workers(seconds: float) -> dict[str, float]:
    gains = {}
    for games, opponent in (GAMES, None), (SHARED_GAMES, None), (GAMES, "scripted"), (GAMES, "hard"):
        one, two = (rate(vector_play(games, workers, opponent), seconds) for workers in (1, 2))
        gains[f"2 workers / 1, {games} games, opponent {opponent}"] = two / one
    return gains


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the built halfcourt")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=2, help="length of each measurement")
    given = parser.parse_args()
    shared = [measure_workers(given.seconds) for _ in range(given.rounds)]
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:1])
    rounds = [measure(given.command, given.seconds) | gains for gains in shared]
    for name in rounds[0]:
        figures = sorted(figure[name] for figure in rounds)
        print(f"{name:47} median {statistics.median(figures):13,.2f}  ({figures[0]:,.2f} to {figures[-1]:,.2f})")
