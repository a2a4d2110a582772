"""Rates OpenSpiel's ISMCTS on the suite. Run: python ismcts.py [SIMULATIONS] [FRACTION] [TRACKS]"""

import sys
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import halfcourt
import halfcourt.openspiel

simulations = int(sys.argv[1]) if len(sys.argv) > 1 else 50
fraction = float(sys.argv[2]) if len(sys.argv) > 2 else 0.01
tracks = sys.argv[3] if len(sys.argv) > 3 else "strength,coaching"

game, random = pyspiel.load_game("halfcourt"), np.random.RandomState(1)
coach = halfcourt.load_bot("scripted")


def draw() -> int:
    return int(random.randint(2**31))


class Rollout(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """A whole game of random moves says almost nothing, so `scripted` plays 30 moves and the lead is the value."""

    def evaluate(self, state: Any) -> Any:
        world = state.world.copy()
        world.play(coach, 30, seed=draw())
        lead = world.results[0] if world.over else np.tanh((world.score[0] - world.score[1]) / 10)
        return np.array([lead, -lead])


bot = ismcts.ISMCTSBot(game, Rollout(), uct_c=0.3, max_simulations=simulations, random_state=random)
bot.set_resampler(lambda state, player: state.resample_from_infostate(player, random.random))  # Its own has no seed.


def act(views: list[dict[str, Any]], mask: Any) -> list[int]:
    return [bot.step(game.state_from_view(view, draw())) for view in views]


print(halfcourt.suite(halfcourt.Agent(act, observation="view"), tracks=tracks, fraction=fraction))
