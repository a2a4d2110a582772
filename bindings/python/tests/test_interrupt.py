import os
import signal
import socket
import threading
from collections.abc import Callable
from typing import Any

import pytest
from gymnasium.error import ResetNeeded
from support import HANG_SECONDS, first_legal, play_on

import halfcourt


def act(bot: str) -> None:
    (env := halfcourt.env()).reset(seed=1)
    halfcourt.load_bot(bot).act(env)


def interrupted(env: Any) -> None:
    try:
        env.reset(seed=1)
        play_on(env)
    finally:
        with pytest.raises(ResetNeeded):
            env.action_masks()


@pytest.mark.parametrize(
    "work",
    [
        act,
        lambda bot: halfcourt.evaluate(first_legal, bot, games=2),
        lambda bot: interrupted(halfcourt.GymEnv(opponent=bot)),
        lambda bot: interrupted(halfcourt.VectorEnv(50, opponent=bot)),
    ],
)
def test_ctrl_c_does_not_wait_for_a_bot_that_never_answers(work: Callable[[str], object]) -> None:
    calls = []

    def interrupt() -> None:
        calls.append(silent.accept()[0])
        os.kill(os.getpid(), signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        threading.Thread(target=interrupt, daemon=True).start()
        with pytest.raises(KeyboardInterrupt):
            work(f"http://127.0.0.1:{silent.getsockname()[1]},timeout={HANG_SECONDS}s")
    signal.signal(signal.SIGINT, before)
    calls[0].close()
