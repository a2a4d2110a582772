import pickle
import shutil
from pathlib import Path

import pytest
from support import CHECKOUT

import halfcourt

pytestmark = pytest.mark.filterwarnings("error:.*has changed")


@pytest.fixture
def project(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    (folder := tmp_path / "project").mkdir()
    for name in ("a,b", "hard"):
        shutil.copy(CHECKOUT / "checkpoints" / "easy.safetensors", folder / name)
    (folder / "mini").write_text("extends: standard\nname: house\n")
    monkeypatch.chdir(folder)
    return folder


@pytest.mark.parametrize("opponent", ["a,b,temperature=0.5", "hard", Path("hard")])
def test_a_pickle_opens_from_elsewhere_and_after_a_move(
    opponent: str, project: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    env = halfcourt.GymEnv(opponent=opponent)
    data, first = pickle.dumps(env), env.reset(seed=1)[0]
    monkeypatch.chdir(project.parent)
    data = pickle.dumps(pickle.loads(data))
    assert (pickle.loads(data).reset(seed=1)[0] == first).all()
    monkeypatch.chdir(project.rename(project.with_name("moved")))
    assert (pickle.loads(data).reset(seed=1)[0] == first).all()


def test_a_path_is_a_file_and_a_tilde_is_home(project: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("HOME", str(project))
    easy = halfcourt.load_bot("easy")._id
    for given in (Path("hard"), "~/hard", Path("~/hard")):
        assert halfcourt.load_bot(given)._id == easy
    for given in (Path("mini"), "~/mini", Path("~/mini")):
        assert halfcourt.load_rules(given).name == "house"
