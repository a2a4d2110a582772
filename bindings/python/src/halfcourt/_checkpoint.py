"""Makes a bot of a network that was trained elsewhere."""

import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from ctypes import byref
from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._bot import load_bot
from ._checks import choice
from ._layout import Layout
from ._native import MLP, c_text, check, library, span
from ._rules import Ruleset, RulesLike, load_rules
from ._vector import VectorEnv

Floats: TypeAlias = NDArray[np.float32]
Layer: TypeAlias = tuple[Floats, Floats]

# In the order of the library's numbers for them.
_ACTIVATIONS = "relu", "tanh"
_MAX_HIDDEN_LAYERS = 8
_TOLERANCE = 1e-4
# Rounding in float32 grows with the logits, and so does the tolerance past this size.
_USUAL_LOGIT = 20
# The value head is fitted to one decision in so many, from so many games.
_GAMES, _STRIDE, _RIDGE = 1024, 16, 1e-3
_CHECKED_ROWS = 4096


def save_checkpoint(
    path: str | os.PathLike[str],
    network: Iterable[Any],
    *,
    activation: Literal["relu", "tanh"] | None = None,
    logits: Callable[[Floats], ArrayLike] | None = None,
    rules: RulesLike = "standard",
) -> float:
    """Writes a plain MLP from the flat observation to the logits as a checkpoint, which is then a bot everywhere.

    `network` is a torch.nn.Sequential, or a list of (weight, bias) with a row of weights for each output, and then
    `activation` follows each hidden layer. The file is written only if, in games of its own, the bot agrees within 1e-4
    with `logits(obs)`, or else with the network itself. Returns the largest gap.
    """
    ruleset, target = load_rules(rules), Path(path).expanduser()
    mlp = _read(network, activation)
    mlp.check_shapes(ruleset)
    if target.is_dir() or not target.parent.is_dir():
        raise ValueError(f"cannot write {target}: name a file in a folder that exists")
    if target.exists() and target.suffix.lower() != ".safetensors":
        raise ValueError(f"{target} would be replaced, and is no checkpoint; name a file that ends in .safetensors")
    obs, mask, results = mlp.self_play(ruleset)
    value_head = _fit(mlp.features(obs), results)
    checked = slice(None, None, len(obs) // _CHECKED_ROWS + 1)
    obs, mask = obs[checked], mask[checked]
    own = _array(logits(obs)) if logits else _run_torch(network, obs) if callable(network) else mlp.logits(obs)
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "draft.safetensors")
        mlp.write(draft, ruleset, value_head)
        gap = _compare(own, load_bot(draft).forward(obs, mask)[0], mask)
        draft.replace(target)
    return gap


class _Network:
    def __init__(self, layers: list[Layer], activation: str) -> None:
        self.layers, self.activation = layers, choice("activation", activation, _ACTIVATIONS)

    def check_shapes(self, rules: Ruleset) -> None:
        if not 1 <= len(self.layers) - 1 <= _MAX_HIDDEN_LAYERS:
            raise ValueError(f"the network needs 1 to {_MAX_HIDDEN_LAYERS} hidden layers, and then one for the logits")
        inputs, source = Layout(rules, "flat").size, f"the flat observation of {rules.name}"
        for number, (weight, bias) in enumerate(self.layers):
            if weight.ndim != 2 or weight.shape[1] != inputs or bias.shape != weight.shape[:1]:
                raise ValueError(
                    f"layer {number} has weights {weight.shape} and biases {bias.shape}; after {source} "
                    f"it needs (outputs, {inputs}) and (outputs,)"
                )
            if not (np.isfinite(weight).all() and np.isfinite(bias).all()):
                raise ValueError(f"layer {number} has a weight that is infinite or not a number")
            inputs, source = len(weight), f"layer {number}"
        if inputs != len(rules.actions):
            raise ValueError(f"the last layer has {inputs} outputs, and {rules.name} has {len(rules.actions)} actions")

    def features(self, obs: Floats) -> Floats:
        for weight, bias in self.layers[:-1]:
            obs = obs @ weight.T + bias
            obs = np.tanh(obs) if self.activation else np.maximum(obs, 0)
        return obs

    def logits(self, obs: Floats) -> Floats:
        weight, bias = self.layers[-1]
        return self.features(obs) @ weight.T + bias

    def self_play(self, rules: Ruleset) -> tuple[Floats, NDArray[np.bool_], Floats]:
        """Returns a sample of decisions, with the result that each one's seat went on to get."""
        envs, generator = VectorEnv(_GAMES, opponent=None, rules=rules), np.random.default_rng(0)
        obs, infos = envs.reset(seed=0)
        playing, for_home, kept = np.ones(_GAMES, np.bool_), np.zeros(_GAMES, np.float32), []
        while playing.any():
            mask, sides = envs.action_masks(), 1 - 2 * infos["seat"]
            games = np.flatnonzero(playing & (generator.integers(_STRIDE, size=_GAMES) == 0))
            kept.append((obs[games], mask[games], games, sides[games]))
            noisy = self.logits(obs) - np.log(generator.standard_exponential(mask.shape, np.float32) + 1e-30)
            obs, rewards, ended, _, infos = envs.step(np.where(mask, noisy, -np.inf).argmax(axis=1))
            for_home += playing * sides * rewards
            playing &= ~ended
        obs, mask, games, sides = map(np.concatenate, zip(*kept, strict=True))
        return obs, mask, for_home[games] * sides

    def write(self, path: Path, rules: Ruleset, value_head: Layer) -> None:
        hidden = np.array([len(bias) for _, bias in self.layers[:-1]], np.int32)
        params = np.concatenate([part.ravel() for layer in (*self.layers, value_head) for part in layer])
        mlp = MLP(*span(hidden), self.activation, *span(params))
        check(library().hc_checkpoint_save(rules._handle, byref(mlp), c_text(os.fspath(path))))


def _array(value: Any) -> Floats:
    return np.asarray(value.detach().cpu().float() if hasattr(value, "detach") else value, np.float32)


def _modules(network: Iterable[Any]) -> Iterator[Any]:
    for module in network:
        if type(module).__name__ == "Sequential":
            yield from _modules(module)
        elif type(module).__name__ not in ("Flatten", "Identity"):
            yield module


def _read(network: Iterable[Any], activation: str | None) -> _Network:
    if not isinstance(network, Iterable) or isinstance(network, str | bytes | dict):
        raise TypeError(f"network must be a torch.nn.Sequential or a list of (weight, bias), not {network!r:.80}")
    parts = list(_modules(network))
    if all(isinstance(part, tuple | list) and len(part) == 2 for part in parts):
        if activation is None:
            raise ValueError("say what follows each hidden layer: activation='relu' or 'tanh'")
        return _Network([(_array(weight), _array(bias)) for weight, bias in parts], activation)
    names = [type(part).__name__.lower() for part in parts]
    between = set(names[1::2]) | ({activation} if activation else set())
    if set(names[::2]) != {"linear"} or len(names) % 2 == 0 or len(between) > 1 or between - set(_ACTIVATIONS):
        found = ", ".join(type(part).__name__ for part in parts)
        raise ValueError(
            f"the network must be Linear layers with only ReLU or only Tanh between them, not {found:.200}"
        )
    layers = [
        (_array(part.weight), _array(np.zeros(len(part.weight)) if part.bias is None else part.bias))
        for part in parts[::2]
    ]
    return _Network(layers, between.pop() if between else "relu")


def _run_torch(network: Any, obs: Floats) -> Floats:
    return _array(network(next(network.parameters()).new_tensor(obs)))


def _fit(features: Floats, results: Floats) -> Layer:
    """A ridge regression gives the bot its win chance. The second value, the points to come, is left at 0."""
    mean = features.mean(axis=0, dtype=np.float64)
    centred = features - mean
    spread = centred.T @ centred
    penalty = _RIDGE * np.trace(spread) / len(spread) + 1e-6
    weight = np.linalg.solve(spread + penalty * np.eye(len(spread)), centred.T @ results)
    return _array([weight, 0 * weight]), _array([results.mean() - mean @ weight, 0])


def _compare(own: Floats, saved: Floats, mask: NDArray[np.bool_]) -> float:
    """Adding a number to a row changes no choice, so log probabilities will do for logits."""
    if own.shape != saved.shape:
        raise ValueError(f"logits must return {saved.shape} for {len(saved)} observations, not {own.shape}")
    gaps = np.where(mask, own.astype(np.float64) - saved, 0)
    gap = float(np.abs(gaps - gaps.sum(axis=1, keepdims=True) / mask.sum(axis=1, keepdims=True))[mask].max())
    if not gap <= _TOLERANCE * max(1, np.abs(saved[mask]).max() / _USUAL_LOGIT):
        raise ValueError(
            f"the checkpoint's logits differ from yours by up to {gap:.2g}, so nothing was written; "
            "look for another activation, a layer left out, or a scaling of the observation"
        )
    return gap
