import re
import shutil

import pytest
from kit import CHECKOUT, HERE

CHECKS = (CHECKOUT / "bindings" / "csharp" / "test" / "Checks.cs").read_text()
SCENE = """[gd_scene format=2]
[ext_resource path="res://play.gd" type="Script" id=1]
[node name="Play" type="Node"]
script = ExtResource( 1 )
"""
# Clicks the first button until the game is over.
LOVE_PLAYER = """
local update = love.update
function love.update()
  for _ = 1, 2000 do
    if game.state.over then break end
    update(1)
    love.mousepressed(LIST_X + 1, game.state.over and 0 or LIST_Y + 1)
  end
  print(game.state.over, #log > 100)
  love.event.quit()
end
"""


def test_the_csharp_package_installs_from_nuget(kit):
    assert kit.dotnet(CHECKS, packed=True) == "checked"


def test_the_csharp_source_runs_on_mono(kit):
    assert kit.mono(CHECKS) == "checked"


def test_the_love_scene_is_played_to_the_end(kit):
    assert kit.love((kit.root / "love" / "main.lua").read_text() + LOVE_PLAYER, "pro,level=4", "league") == "true\ttrue"


def test_love_reads_escapes_and_names_a_mistake(kit):
    program = r"""
    local read = require("json")('{"a": [1, null, -2.5e1, false], "b": {}, "c": "\\u003cé\\"\\n"}')
    print(read.a[3], read.a[4], next(read.b), read.c == '<é"\n', select(2, pcall(require("halfcourt").bot, "hrad")))
    love.event.quit()
    """
    assert re.fullmatch(r"-25\tfalse\tnil\ttrue\t.*hard.*", kit.love(program))


@pytest.fixture
def project(kit):
    shutil.copytree(kit.root / "godot", kit.folder, dirs_exist_ok=True)
    shutil.copy(HERE / "player.gd", kit.folder)
    return kit


def test_the_godot_scene_is_played_to_the_end(project):
    with project.serving() as address:
        said = project.run("godot3-server", "-s", "player.gd", "--bot=mine", f"--server={address}")
        assert re.search(r"^Final. Play again: You \d+ : [1-9]\d* mine", said, re.M)
        said = project.run("godot3-server", "-s", "player.gd", "--bot=mien", f"--server={address}")
        assert re.search(r"^Start a game: .*mine", said, re.M)


def test_a_bundles_godot_script_finishes_a_game(project):
    project.write("play.gd", project.readme("play.gd"))
    project.write("play.tscn", SCENE)
    with project.serving() as address:
        project.write(
            "halfcourt.gd", (project.folder / "halfcourt.gd").read_text().replace("http://127.0.0.1:8128", address)
        )
        assert re.search(r"^\d+ [1-9]\d*$", project.run("godot3-server", "play.tscn"), re.M)
