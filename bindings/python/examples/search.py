"""An honest search: each action is tried on worlds dealt from the seat's View. Run: python search.py [GAMES]"""

import sys
from typing import Any

import numpy as np

import halfcourt

WORLDS, MOVES = 8, 30
coach = halfcourt.load_bot("scripted")


def worth(view: dict[str, Any], seed: int) -> dict[int, float]:
    """Gives each legal action the mean lead to which it comes, some moves later. All meet the same worlds."""
    seat, leads = view["seat"], dict[int, float]()
    for deal in range(seed, seed + WORLDS):
        start = halfcourt.deal(view, coach.rules, seed=deal, coach=coach)
        for action in start.legal():
            world = start.copy()
            world.step(action)
            world.play(coach, MOVES, seed=deal)
            leads[action] = leads.get(action, 0) + (world.score[seat] - world.score[1 - seat]) / WORLDS
    return leads


if __name__ == "__main__":
    seeds = np.random.default_rng(1)

    def act(views: list[dict[str, Any]], mask: Any) -> list[int]:
        searched = (worth(view, int(seeds.integers(2**62))) for view in views)
        return [max(leads, key=leads.__getitem__) for leads in searched]

    games = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    print(halfcourt.evaluate(halfcourt.Agent(act, observation="view"), "random", games=games))
