import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import halfcourt
import halfcourt.openspiel

LAST_SHOT = {"period": 4, "game_clock": 1, "home": {"score": 50}, "away": {"score": 51}}


def test_openspiels_random_play_checks_pass():
    pyspiel.random_sim_test(pyspiel.load_game("halfcourt(rules=mini)"), num_sims=2, serialize=True, verbose=False)


def test_a_league_game_needs_its_teams():
    with pytest.raises(ValueError, match="name the home and the away team"):
        pyspiel.load_game("halfcourt", {"rules": "league"}).new_initial_state()
    home, away, *_ = halfcourt.load_rules("league").teams
    state = pyspiel.load_game("halfcourt", {"rules": "league", "home": home, "away": away}).new_initial_state()
    generator = np.random.default_rng(1)
    while not state.is_terminal():
        state.apply_action(generator.choice(state.legal_actions()))
    assert sum(state.returns()) == 0 and state.world.view(0)["teams"][1]["team"] == away


def test_ismcts_takes_the_last_shot():
    env, random = halfcourt.env(), np.random.RandomState(1)
    env.reset(seed=1, options={"position": LAST_SHOT})
    game = pyspiel.load_game("halfcourt")
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(random_state=random), 1, 400, random_state=random)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, random.random))
    action = bot.step(game.state_from_view(env.view(env.agent_selection), seed=1))
    assert "shot" in [roll["kind"] for roll in env.preview(action)["rolls"]]
