import http.client
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from support import HANG_SECONDS, counting, first_legal, go_json

import halfcourt
from halfcourt._suite import _as_specifier

# It fails late in a blowout, which only a written position reaches.
SERVER = """
import halfcourt
lead = halfcourt.load_rules().features["flat"].index("clock.lead")
halfcourt.serve(lambda obs, mask: mask.argmax(axis=1) if obs[0, lead] < 4 else [-1], port=0, rules="mini")
"""


@pytest.fixture(scope="module")
def address() -> Iterator[str]:
    with subprocess.Popen([sys.executable, "-c", SERVER], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        yield server.stdout.readline().strip()
        server.terminate()


def post(address: str, body: Any, **headers: str) -> tuple[int, Any]:
    connection = http.client.HTTPConnection(address.removeprefix("http://"), timeout=HANG_SECONDS)
    connection.request("POST", "/", body if isinstance(body, str) else json.dumps(body), headers)
    with connection.getresponse() as response:
        answer = response.status, json.load(response)
    connection.close()
    return answer


def view(agent: str = "player_0", **position: Any) -> dict[str, Any]:
    env = halfcourt.env(rules="mini")
    env.reset(seed=1, options={"position": position})
    return env.view(agent)


def test_a_served_policy_plays_in_eval_as_it_does_here(address: str, command: Path) -> None:
    served = go_json(command, "eval", address, "scripted", "--games", "4", "--rules", "mini")
    here = halfcourt.evaluate(first_legal, "scripted", games=4, rules="mini")
    assert served["forfeits"] == [0, 0], served["faults"]
    assert served["box"][0] == {"bot": address, **here.box[0]}


def test_a_served_policy_keeps_a_memory_for_each_game() -> None:
    with _as_specifier(counting, "flat") as served:
        assert halfcourt.evaluate(served, "random", games=2).box == halfcourt.evaluate(counting, "random", games=2).box
        env = halfcourt.env()
        env.reset(seed=1)
        status, answer = post(served, {"view": env.view(env.agent_selection)})
    assert status == 400 and "game_seed" in answer["error"]["message"]


def test_an_opponents_forfeits_are_reported(address: str) -> None:
    with pytest.warns(UserWarning, match="forfeited"):  # It knows only the mini game's clocks.
        assert halfcourt.evaluate(first_legal, address, games=2).forfeits == (0, 2)


def test_a_handicap_narrows_the_choice(address: str) -> None:
    assert post(address, {"view": view()})[1]["action"] == "Shoot"
    assert post(address, {"view": view(), "legal": ["Pass:3"]})[1]["action"] == "Pass:3"


def test_refusals_name_their_cause(address: str) -> None:
    good = {"view": view()}
    cases: list[tuple[Any, dict[str, str], int, str]] = [
        ("{", {}, 400, "not valid JSON"),
        ("[" * 100_000, {}, 400, "not valid JSON"),
        ([], {}, 400, "no view"),
        ({"view": view() | {"ball": 9}}, {}, 400, "ball"),
        ({"view": view("player_1")}, {}, 400, "nothing to decide"),
        (good | {"legal": "Shoot"}, {}, 400, "list"),
        (good | {"legal": ["Dunk"]}, {}, 400, "Dunk"),
        ("", {"Content-Length": str(2**20 + 1)}, 413, "1 MiB"),
        ("", {"Origin": "http://localhost:1"}, 403, "web pages"),
        ("", {"Host": "other.test"}, 403, "localhost"),
        ({"view": view(home={"score": 90})}, {}, 502, "not legal"),
    ]
    for body, headers, status, words in cases:
        got, answer = post(address, body, **headers)
        assert got == status and words in answer["error"]["message"], answer
    assert post(address, good)[0] == 200
