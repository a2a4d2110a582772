import collections
import copy
import pickle
import runpy

import numpy as np
import pytest
from support import PACKAGE, TESTDATA

import halfcourt


def midgame(steps=40, **options):
    env, bot = halfcourt.env(**options), halfcourt.load_bot("scripted", options.get("rules"))
    env.reset(seed=5)
    for _ in range(steps):
        env.step(bot.act(env))
    return env


def finish(world):
    world.play("scripted", seed=1)
    return world.score, world.view(0), world.view(1)


@pytest.mark.parametrize("rules", ["standard", "league"])
def test_a_world_fits_the_view_and_makes_up_the_rest(rules):
    env = midgame(rules=rules)
    view = env.view("player_0")
    worlds = [env.deal("player_0", seed=seed) for seed in range(20)]
    assert all(world.view(0) == view for world in worlds)
    assert len({str(world.view(1)["hand"]) for world in worlds}) > 5
    assert finish(worlds[3]) == finish(halfcourt.deal(view, rules, seed=3)) != finish(worlds[4])
    assert worlds[3].over and sum(worlds[3].results) == 0 and worlds[3].legal() == []


def test_redealing_changes_nothing_that_the_search_example_sees():
    worth = runpy.run_path(str(PACKAGE / "examples" / "search.py"))["worth"]
    for steps in 12, 40, 90:
        env = midgame(steps)
        agent = env.agent_selection
        real, other = env.view(agent), env.deal(agent, seed=99)
        seat = real["seat"]
        assert other.view(1 - seat) != env.view(f"player_{1 - seat}")
        assert worth(real, 1) == worth(other.view(seat), 1) != worth(real, 50)
        assert finish(env.deal(agent, seed=1)) == finish(other.deal(seat, seed=1))


def test_a_deal_without_a_seed_is_fresh():
    env = midgame()
    assert len({str(finish(env.deal("player_0"))) for _ in range(3)}) == 3


def chance_to_score(world):
    if world.seat is not None or sum(world.score):
        return float(sum(world.score) > 0)
    total = 0
    for outcome in world.outcomes():
        (fallen := world.copy()).resolve(outcome["id"])
        total += outcome["chance"] * chance_to_score(fallen)
    return total


def test_outcomes_have_the_odds_of_the_dice():
    env = halfcourt.env()
    env.reset(seed=1, options={"position": {"period": 4, "game_clock": 1, "home": {"hand": []}, "away": {"hand": []}}})
    world, shot = env.deal("player_0", seed=1), env.rules.action_index("Shoot")
    (begun := world.copy()).begin(shot)
    assert begun.seat is None and begun.legal() == []
    assert begun.outcomes()[-1]["chance"] == world.preview(shot)["rolls"][0]["chance"]
    with pytest.raises(ValueError, match="id of none"):
        begun.resolve(250)
    scored = 0
    for seed in range(4000):
        (trial := world.deal(0, seed=seed)).step(shot)
        scored += trial.score[0] > 0
    assert chance_to_score(begun) == pytest.approx(scored / 4000, abs=0.025)


def test_a_key_is_kept_by_a_redeal_and_tells_hands_apart():
    world = midgame().deal("player_0", seed=1)
    world.play("scripted", 10, seed=1)
    others = [world.deal(0, seed=seed) for seed in range(10)]
    assert {other.key(0) for other in others} == {world.key(0)}
    assert len({other.key(1) for other in others}) > 3


def test_history_hides_the_rivals_cards():
    env = midgame(200)
    home, away = env.history("player_0"), env.history("player_1")
    assert len(home) == len(away) > 100 and home != away
    assert env.history("player_0", 7) == home[7:] and env.history("player_0", 10**6) == []
    named = collections.Counter((e["seat"], "card" in e) for e in home if e["kind"] == "draw")
    assert named[0, True] and named[1, False] and not named[1, True]


def test_the_one_seat_env_deals_from_its_own_seat():
    env = halfcourt.GymEnv(seat=1, observation="lookahead")
    obs, _ = env.reset(seed=2)
    seen, mask = env.deal(seed=1, coach="hard").observe(1)
    assert np.array_equal(seen["rows"], obs["rows"]) and np.array_equal(mask, env.action_masks())
    assert env.preview(mask.argmax())["after"]["seat"] == 1 and env.history()
    with pytest.raises(halfcourt.IllegalActionError):
        env.preview(mask.argmin())


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda world: pickle.loads(pickle.dumps(world))])
def test_a_copy_of_a_world_goes_on_identically(clone):
    world = midgame(rules="league").deal("player_1", seed=1)
    twin = clone(world)
    assert twin.key(1) == world.key(1) and finish(twin) == finish(world)


def test_a_world_of_version_0_opens_at_its_chance():
    world = pickle.loads((TESTDATA / "world0.pickle").read_bytes())
    assert world.seat is None
    while world.seat is None:
        world.resolve(world.outcomes()[-1]["id"])
    assert sum(world.score) > 0
