"""The exceptions of our own. Other mistakes raise TypeError, ValueError or RuntimeError."""

ILLEGAL_FIX = "choose from the action mask, or pass on_illegal='random' to have such actions replaced"
FORK_FIX = (
    "Halfcourt's engine was loaded before this process was forked, and it does not survive a fork. "
    "Start workers with 'spawn': AsyncVectorEnv(env_fns, context='spawn'), "
    "SubprocVecEnv(env_fns, start_method='spawn') or multiprocessing.get_context('spawn'). "
    "Or use halfcourt.VectorEnv, which needs no workers."
)


class IllegalActionError(ValueError):
    """The mask does not allow the action. No game has changed."""


class ForkError(RuntimeError):
    """The engine was called in a forked copy of a process that had loaded it."""
