"""The other libraries' own checks."""

from functools import partial
from typing import Any

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import halfcourt

KINDS = [{}, {"observation": "named", "reward": "points"}, {"max_steps": 30}]


@pytest.mark.filterwarnings("ignore:.*(Observation|observation) ", "ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("ignore:unknown option 'options'")
@pytest.mark.parametrize("options", KINDS)
def test_pettingzoo(options: dict[str, Any]) -> None:
    api_test(halfcourt.env(**options), num_cycles=1000)
    seed_test(partial(halfcourt.env, **options))


def test_pettingzoo_render() -> None:
    render_test(halfcourt.env)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", KINDS)
def test_gymnasium(options: dict[str, Any]) -> None:
    check_env(gymnasium.make("halfcourt/Halfcourt-v0", opponent="hard", on_illegal="random", **options).unwrapped)
