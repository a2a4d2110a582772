import numpy as np
import pytest
import torch
from support import PACKAGE, go_json, run_python
from torch import nn

import halfcourt

RULES = "mini"


def sizes():
    envs = halfcourt.VectorEnv(8, rules=RULES)
    return envs.reset(seed=1)[0], envs.action_masks()


def network(activation=nn.Tanh):
    torch.manual_seed(1)
    obs, mask = sizes()
    trunk = nn.Sequential(nn.Linear(obs.shape[1], 20), activation(), nn.Linear(20, 7, bias=False), activation())
    return nn.Sequential(nn.Flatten(), trunk, nn.Linear(7, mask.shape[1]))


def arrays():
    (obs, mask), generator = sizes(), np.random.default_rng(1)
    shapes = (9, obs.shape[1]), (mask.shape[1], 9)
    return [(generator.normal(0, 0.1, shape), generator.normal(0, 0.1, shape[0])) for shape in shapes]


@pytest.mark.parametrize("activation", [nn.Tanh, nn.ReLU])
def test_a_torch_network_is_a_bot_everywhere(tmp_path, command, activation):
    own, path, (obs, mask) = network(activation), tmp_path / "own.safetensors", sizes()
    assert halfcourt.save_checkpoint(path, own, rules=RULES) < 1e-4
    logits = halfcourt.load_bot(path).forward(obs, mask)[0]
    assert np.abs(logits - own(torch.from_numpy(obs)).detach().numpy())[mask].max() < 1e-4
    assert go_json(command, "eval", path, "random", "--games", "4")["forfeits"] == [0, 0]
    go_json(command, "exploit", path, "--steps", "1", "--games", "2", "--pair-games", "0", "--eval-games", "0")
    go_json(command, "export", path, "--out", tmp_path / "bundle")
    assert np.array_equal(halfcourt.load_bot(tmp_path / "bundle").forward(obs, mask)[0], logits)


def test_the_fitted_value_follows_the_lead(tmp_path):
    obs, mask = sizes()
    both_signs = np.concatenate([np.eye(obs.shape[1]), -np.eye(obs.shape[1])])
    layers = [(both_signs, both_signs[:, 0] * 0), (np.zeros((mask.shape[1], len(both_signs))), np.zeros(mask.shape[1]))]
    halfcourt.save_checkpoint(tmp_path / "own.safetensors", layers, activation="relu", rules=RULES)
    env, bot = halfcourt.env(rules=RULES), halfcourt.load_bot(tmp_path / "own.safetensors")
    chances = []
    for home, away in (4, 0), (0, 4):
        env.reset(seed=1, options={"position": {"home": {"score": home}, "away": {"score": away}}})
        chance = bot.decide(env.view(env.agent_selection))["win_chance"]
        chances.append(chance if env.agent_selection == "player_0" else 1 - chance)
    assert chances[0] > 0.6 > 0.4 > chances[1]


def test_a_file_of_another_kind_is_not_replaced(tmp_path):
    (tmp_path / "own.pt").write_text("kept")
    with pytest.raises(ValueError, match="is no checkpoint"):
        halfcourt.save_checkpoint(tmp_path / "own.pt", arrays(), activation="relu", rules=RULES)


def test_other_outputs_leave_the_old_file_alone(tmp_path):
    path, ((first, bias), (last, last_bias)) = tmp_path / "own.safetensors", arrays()
    path.write_text("kept")

    def own(obs):
        return np.tanh(obs @ first.T + bias) @ last.T + last_bias

    with pytest.raises(ValueError, match="differ from yours"):
        halfcourt.save_checkpoint(path, arrays(), activation="relu", logits=own, rules=RULES)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["kept"]
    assert halfcourt.save_checkpoint(path, arrays(), activation="tanh", logits=own, rules=RULES) < 1e-4


@pytest.mark.parametrize(
    ("make", "activation", "message"),
    [
        (lambda: network(nn.GELU), None, "not Linear, GELU"),
        (network, "relu", "only ReLU or only Tanh"),
        (arrays, None, "say what follows"),
        (lambda: [(weight.T, bias) for weight, bias in arrays()], "relu", r"layer 0 .* needs \(outputs,"),
        (lambda: arrays()[:1], "relu", "1 to 8 hidden layers"),
        (lambda: [(weight * np.nan, bias) for weight, bias in arrays()], "relu", "not a number"),
        (lambda: network().state_dict(), None, "must be a torch.nn.Sequential"),
    ],
)
def test_a_network_that_does_not_fit_is_refused(tmp_path, make, activation, message):
    with pytest.raises((ValueError, TypeError), match=message):
        halfcourt.save_checkpoint(tmp_path / "own.safetensors", make(), activation=activation, rules=RULES)
    assert not list(tmp_path.iterdir())


def test_the_self_play_example_runs(tmp_path):
    done = run_python(PACKAGE / "examples" / "selfplay_ppo.py", "1", tmp_path / "own.safetensors")
    assert "against scripted" in done.stdout, done.stderr
