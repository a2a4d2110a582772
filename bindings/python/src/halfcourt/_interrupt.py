"""Lets Ctrl-C through while the library is busy. Python handles no signal during a call into C."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

T = TypeVar("T")

_POLL_SECONDS = 0.1


def interruptibly(work: Callable[[], T], abandon: Callable[[], object] = lambda: None) -> T:
    """Runs work on a thread, and calls abandon if the wait is interrupted.

    The work then goes on unseen, so it must itself hold on to all the memory that the library writes.
    """
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    try:
        threading.Thread(target=run, daemon=True).start()
        while not wait([outcome], _POLL_SECONDS).done:
            pass
    except BaseException:
        abandon()
        raise
    return outcome.result()
