"""Worker processes work, or fail with the fix. A hang would run into run_python's timeout."""

from pathlib import Path

import pytest
from support import run_python

WORKERS = Path(__file__).with_name("workers.py")


@pytest.mark.parametrize("arguments", ["gymnasium spawn", "sb3 forkserver loaded", "sb3 fork"])
def test_workers_that_load_their_own_engine_work(arguments: str) -> None:
    done = run_python(WORKERS, *arguments.split())
    assert done.returncode == 0, done.stderr


def test_async_vector_env_raises_the_fix_in_the_parent() -> None:
    last_line = run_python(WORKERS, "gymnasium", "fork").stderr.strip().splitlines()[-1]
    assert "ForkError" in last_line and "context='spawn'" in last_line


def test_subproc_vec_env_prints_the_fix() -> None:
    done = run_python(WORKERS, "sb3", "fork", "loaded")
    assert done.returncode != 0 and "start_method='spawn'" in done.stderr
