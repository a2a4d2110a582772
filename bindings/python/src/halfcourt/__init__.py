"""Halfcourt's engine as PettingZoo and Gymnasium environments, with its bots and its yardsticks.

Importing this registers "halfcourt/Halfcourt-v0". The engine is loaded only on first use.
"""

from importlib.metadata import version

import gymnasium

from ._aec import AECEnv, env
from ._bot import Bot, load_bot
from ._checkpoint import save_checkpoint
from ._errors import ForkError, IllegalActionError
from ._evaluate import Evaluation, evaluate
from ._gym import GymEnv
from ._policy import Agent, Policy
from ._rules import Ruleset, load_rules
from ._serve import serve
from ._suite import suite
from ._vector import VectorEnv
from ._world import World, deal

__all__ = [
    "AECEnv",
    "Agent",
    "Bot",
    "Evaluation",
    "ForkError",
    "GymEnv",
    "IllegalActionError",
    "Policy",
    "Ruleset",
    "VectorEnv",
    "World",
    "deal",
    "env",
    "evaluate",
    "load_bot",
    "load_rules",
    "save_checkpoint",
    "serve",
    "suite",
]
__version__ = version("halfcourt")

gymnasium.register("halfcourt/Halfcourt-v0", entry_point="halfcourt:GymEnv", vector_entry_point="halfcourt:VectorEnv")
