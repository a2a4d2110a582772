import copy

import numpy as np
import pytest
from support import plain

import halfcourt


def run(envs, steps=60):
    return [plain(envs.reset(seed=3)), *(plain(envs.step(envs.random_actions())[:4]) for _ in range(steps))]


def test_workers_change_no_result():
    one, two = (run(halfcourt.VectorEnv(64, workers=workers, max_steps=25)) for workers in (1, 2))
    assert one == two


def test_every_game_starts_from_one_of_the_positions():
    envs = halfcourt.VectorEnv(32, opponent=None, positions=[{"period": 2}, "period: 4"], max_steps=3)
    _, infos = envs.reset(seed=1)
    for _ in range(3):
        assert [view["period"] for view in envs.view()] == [(2, 4)[place] for place in infos["position"]]
        assert set(infos["position"]) == {0, 1}
        for _ in range(3):
            infos = envs.step(envs.random_actions())[4]


def test_games_draw_from_a_list_of_matchups():
    a, b, c, *_ = halfcourt.load_rules("league").teams
    matchups = [(a, b), (c, a)]
    envs = halfcourt.VectorEnv(16, rules="league", teams=matchups, opponent="pro")
    _, infos = envs.reset(seed=1)
    assert list(envs.matchup()) == [matchups[place] for place in infos["ruleset"]] and set(infos["ruleset"]) == {0, 1}


def test_rulesets_of_other_sizes_share_the_lookahead_observation():
    envs = halfcourt.VectorEnv(12, rules=["mini", "league"], observation="lookahead", opponent=None, render_mode="ansi")
    bots = [halfcourt.load_bot("pro", rules) for rules in envs.rulesets]
    envs.reset(seed=1)
    for _ in range(15):
        obs, *_, infos = envs.step(envs.random_actions())
    assert obs in envs.observation_space and set(infos["ruleset"]) == {0, 1} and len(envs.render()) == 12
    for row, view in enumerate(envs.view()):
        own = bots[infos["ruleset"][row]].encode(view)
        assert np.array_equal(obs["obs"][row], own["obs"])
        assert np.array_equal(obs["rows"][row, : len(own["mask"])], own["rows"])
        assert not obs["rows"][row, len(own["mask"]) :].any() and infos["action_mask"][row].sum() == own["mask"].sum()
    twin = copy.deepcopy(envs)
    assert plain(twin.step(twin.random_actions())) == plain(envs.step(envs.random_actions()))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rules": ["standard", "league"]}, "only the lookahead observation fits both"),
        ({"rules": []}, "from 1 to 1024 rulesets"),
        ({"positions": [{"period": 2}, {"perod": 2}]}, r"positions\[1\].*period"),
        ({"positions": {"period": 2}}, "must be a list"),
        ({"workers": -1}, "workers must be from 0"),
    ],
)
def test_a_mistake_is_named_before_any_game(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        halfcourt.VectorEnv(2, **options)


def test_the_state_holds_both_observations_and_what_is_face_down():
    envs, env = halfcourt.VectorEnv(1, opponent=None), halfcourt.env()
    obs, infos = envs.reset(seed=[8])
    env.reset(seed=8)
    laid = 0
    for _ in range(120):
        (state,), size = envs.state(), obs.shape[1]
        both = env.state().reshape(2, size)
        assert np.array_equal(state[: 2 * size].reshape(2, size), both[::-1] if infos["seat"][0] else both)
        assert state in envs.single_state_space
        laid += state[2 * size :].sum()
        actions = envs.random_actions()
        env.step(actions[0])
        obs, *_, infos = envs.step(actions)
    assert laid


@pytest.mark.parametrize("specifier", ["hard", "pro,level=5", "scripted"])
def test_the_odds_of_a_batch_are_those_of_each_view(specifier):
    envs, bot = halfcourt.VectorEnv(8, opponent=None), halfcourt.load_bot(specifier, "standard")
    envs.reset(seed=1)
    for _ in range(25):
        envs.step(envs.random_actions())
    odds = envs.odds(specifier, seed=1)
    assert np.allclose(odds.sum(axis=1), 1, atol=1e-5) and not odds[~envs.action_masks()].any()
    if specifier == "hard":
        for row, view in zip(odds, envs.view(), strict=True):
            told = bot.decide(view)["probabilities"]
            assert [row[envs.rules.action_index(name)] for name in told] == pytest.approx(list(told.values()), abs=1e-4)
