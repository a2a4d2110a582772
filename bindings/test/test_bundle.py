import json
import re
from pathlib import Path

import pytest
from kit import MODULE

SCORE = r"\d+ [1-9]\d*"


def in_go(kit):
    imports = f'import ("fmt"; "{MODULE}/agents/spec"; "{MODULE}/agents/table")'
    return kit.go(f"package main\n{imports}\nfunc main() {{\n{kit.readme('func main')}}}")


@pytest.mark.parametrize(
    ("language", "name"),
    [("javascript", "play.mjs"), ("dotnet", "Program.cs"), ("love", "main.lua")],
    ids=["js", "csharp", "love"],
)
def test_a_bundles_ten_lines_play_the_game_that_go_plays(kit, language, name):
    assert len(kit.readme(name).splitlines()) <= 10
    score = in_go(kit)
    assert re.fullmatch(SCORE, score) and getattr(kit, language)(kit.readme(name)) == score


def test_those_over_an_env_finish_a_game(kit):
    assert re.fullmatch(SCORE, kit.c(kit.readme("play.c")))
    assert re.fullmatch(SCORE, kit.python(kit.readme("play.py")))


def test_its_onnx_check_passes(kit):
    assert kit.python(kit.readme("check.py")) == "50 cases match"


def test_a_bundle_plays_as_the_bot_that_it_was_made_from(kit):
    original = "pro,level=4,style=threes,temperature=0.5,breaks=never,team=Comets"
    matches = (
        kit.halfcourt("eval", bot, "scripted", "--rules", "league", "--games", "6", "--json")
        for bot in ("bot", original)
    )
    bundled, named = (json.loads(match)["box"][1] for match in matches)
    assert bundled == named


def test_the_command_exports_a_site_with_no_go(kit):
    kit.halfcourt("export", "bot", "--site", "--out", "site")
    (wasm,) = Path(kit.folder, "site").rglob("*.wasm")
    assert wasm.read_bytes() == (kit.root / "js" / "halfcourt.wasm").read_bytes()
