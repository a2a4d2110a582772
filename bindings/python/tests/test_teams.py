import copy
import pickle

import pytest
from support import CHECKOUT, first_legal

import halfcourt
from halfcourt._native import Handle, library

TEAMS = CHECKOUT / "eval" / "testdata" / "teams.yaml"
BAY_CITY = "Bay City, West"


def test_a_ruleset_describes_and_seats_its_teams() -> None:
    rules = halfcourt.load_rules(TEAMS)
    assert (len(rules.teams), rules.seated) == (3, (None, None))
    assert (rules.teams[BAY_CITY]["deck"]["Post Up"], rules.teams[BAY_CITY]["offenses"]) == (9, ["Post"])
    assert pickle.loads(pickle.dumps(rules.matchup(away="hawks"))).seated == (None, "Hawks")
    with pytest.raises(ValueError, match='did you mean "Hawks"'):
        rules.matchup("Hawk")
    with pytest.raises(ValueError, match="home, away"):
        halfcourt.env(rules=rules, teams="AB")


def test_every_env_takes_teams() -> None:
    teams = BAY_CITY, "Hawks"
    for env in halfcourt.env(rules=TEAMS, teams=teams), halfcourt.GymEnv(rules=TEAMS, teams=teams):
        env.reset(seed=1)
        assert env.matchup() == teams
    envs = halfcourt.VectorEnv(3, rules=TEAMS, teams=teams)
    envs.reset(seed=1)
    assert envs.matchup() == (teams,) * 3


def test_copies_keep_the_matchup_and_still_draw() -> None:
    envs = halfcourt.VectorEnv(40, rules=TEAMS, opponent="random,team=hawks")
    seats = envs.reset(seed=1)[1]["seat"]
    assert len(set(envs.matchup())) == 4
    assert all(teams[1 - seat] == "Hawks" for teams, seat in zip(envs.matchup(), seats, strict=True))
    assert pickle.loads(pickle.dumps(envs)).matchup() == envs.matchup()
    env = halfcourt.GymEnv(rules=TEAMS)
    env.reset(seed=1)
    for other in copy.deepcopy(env), pickle.loads(pickle.dumps(env)):
        assert other.view() == env.view()
        assert len({(other.reset(seed=seed) and other.matchup()) for seed in range(60)}) == 6


def test_a_bot_keeps_to_its_team() -> None:
    bot = halfcourt.load_bot("scripted,team=hawks", TEAMS)
    env = halfcourt.env(rules=TEAMS, teams=(BAY_CITY, BAY_CITY))
    env.reset(seed=1)
    with pytest.raises(ValueError, match="coaches Hawks"):
        bot.act(env)
    with pytest.raises(ValueError, match="coaches Hawks"):
        halfcourt.GymEnv(opponent=bot, seat=0, teams=("Hawks", BAY_CITY))
    seated = halfcourt.evaluate(first_legal, "scripted", rules=TEAMS, teams=("Hawks", "Hawks"), games=20)
    assert seated == halfcourt.evaluate(first_legal, bot, teams=("Hawks", "Hawks"), games=20)


def test_the_library_describes_a_game_by_its_own_matchup() -> None:
    env = halfcourt.GymEnv(rules=TEAMS)
    env.reset(seed=1)
    running = halfcourt.Ruleset(Handle(library().hc_game_rules, env._game.running()))
    assert running.seated == env.matchup()
