"""Halfcourt's engine as PettingZoo and Gymnasium environments, with its bots and its yardsticks.

Importing this registers "halfcourt/Halfcourt-v0". The engine is loaded only on first use.
"""

from importlib.metadata import version

import gymnasium

from ._aec import AECEnv, env
from ._bot import Bot, load_bot
from ._errors import ForkError, IllegalActionError
from ._evaluate import Evaluation, evaluate
from ._gym import GymEnv
from ._policy import Agent, Policy
from ._rules import Ruleset, load_rules
from ._serve import serve
from ._vector import VectorEnv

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
    "env",
    "evaluate",
    "load_bot",
    "load_rules",
    "serve",
]
__version__ = version("halfcourt")

gymnasium.register("halfcourt/Halfcourt-v0", entry_point="halfcourt:GymEnv", vector_entry_point="halfcourt:VectorEnv")
