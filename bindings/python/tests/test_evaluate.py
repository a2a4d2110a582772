from typing import Any

import numpy as np
import pytest
from support import first_legal

import halfcourt


def test_one_seed_shows_a_policy_the_same_batches() -> None:
    def rate() -> tuple[halfcourt.Evaluation, list[int]]:
        generator, sizes = np.random.default_rng(1), []

        def at_random(obs: Any, mask: Any) -> Any:
            assert mask.dtype == bool and obs["court"].shape == (len(mask), 8, 17, 15)
            sizes.append(len(mask))
            return (generator.random(mask.shape) * mask).argmax(axis=1)

        return halfcourt.evaluate(at_random, "random", games=39, rules="mini", observation="named", batch_size=8), sizes

    result, sizes = rate()
    assert (result, sizes) == rate()
    assert result.games == 40 and sizes[0] == 8 and sizes == sorted(sizes, reverse=True)


@pytest.mark.parametrize(
    ("policy", "error", "words"),
    [
        (lambda obs, mask: mask.argmin(axis=1), halfcourt.IllegalActionError, "cannot be played now"),
        (lambda obs, mask: np.full(len(mask), -1), halfcourt.IllegalActionError, "between 0 and"),
        (lambda obs, mask: obs[:, 0], TypeError, "integers"),
        (lambda obs, mask: 0, ValueError, "shape"),
        (lambda obs, mask: 1 / 0, ZeroDivisionError, "division"),
    ],
)
def test_a_policys_mistake_raises(policy: Any, error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        halfcourt.evaluate(policy, "random", games=1_000_000)


@pytest.mark.parametrize("options", [{"games": 0}, {"batch_size": 1025}, {"seed": -1}])
def test_limits(options: dict[str, Any]) -> None:
    with pytest.raises(ValueError, match=next(iter(options))):
        halfcourt.evaluate(first_legal, **options)


def test_a_bot_checks_its_input() -> None:
    bot, obs, mask = halfcourt.load_bot("easy"), np.zeros((2, 268)), np.ones((2, 141))
    assert bot.forward(obs[:0], mask[:0])[0].shape == (0, 141)
    with pytest.raises(TypeError, match="floats"):
        bot.forward(obs.astype(int), mask)
    with pytest.raises(ValueError, match=r"\(n, 268\)"):
        bot.forward(obs[0], mask[0])
    with pytest.raises(ValueError, match="no network"):
        halfcourt.load_bot("scripted").forward(obs, mask)
    with pytest.raises(ValueError, match="view"):
        bot.decide({"seat": 0})
    with pytest.raises(TypeError, match="env"):
        bot.act(obs)


def test_a_bot_warns_of_other_numbers() -> None:
    with pytest.warns(UserWarning, match="numbers differ"):
        assert halfcourt.load_bot(halfcourt.load_bot("easy"), "mini").rules.name == "mini"
