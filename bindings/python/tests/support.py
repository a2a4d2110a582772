import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np

import halfcourt

PACKAGE = Path(__file__).resolve().parents[1]
CHECKOUT = PACKAGE.parents[1]
TESTDATA = PACKAGE / "tests" / "testdata"
# Only a hang takes this long.
HANG_SECONDS = 300


def first_legal(obs: Any, mask: Any) -> Any:
    return mask.argmax(axis=-1)


def plain(value: Any) -> Any:
    """Makes nested arrays comparable with ==."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return (value.shape, value.tobytes()) if isinstance(value, np.ndarray) else value


def play_on(env: Any, steps: int = 100_000) -> list[Any]:
    """Plays either kind of single env at random, and returns all that it showed."""
    generator, seen = np.random.default_rng(1), []
    if isinstance(env, halfcourt.AECEnv):
        for _ in env.agent_iter(steps):
            seen.append(plain(last := env.last()))
            env.step(None if last[2] or last[3] else generator.choice(np.flatnonzero(last[0]["action_mask"])))
        return seen
    for _ in range(steps):
        seen.append(plain(step := env.step(generator.choice(np.flatnonzero(env.unwrapped.action_masks())))))
        if step[2] or step[3]:
            break
    return seen


def go_json(command: Path, *arguments: str | Path) -> Any:
    return json.loads(subprocess.check_output([command, *arguments, "--json"], timeout=HANG_SECONDS))


def run_python(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=HANG_SECONDS)


def take_turns(obs: Any, mask: Any, counts: list[int]) -> tuple[list[int], list[int]]:
    legal = [np.flatnonzero(row) for row in mask]
    actions = [row[count % len(row)] for row, count in zip(legal, counts, strict=True)]
    return actions, (np.array(counts) + (mask.sum(axis=1) > 1)).tolist()


def no_moves(rules: halfcourt.Ruleset) -> int:
    return 0


# Its choice depends on how many real choices it has had in the game.
counting = halfcourt.Agent(take_turns, reset=no_moves)
