"""The native vector env for Stable-Baselines3, which does not take Gymnasium's."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common import vec_env
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from ._input import reset_options
from ._vector import VectorEnv

__all__ = ["VecEnv"]


def _rows(infos: dict[str, Any]) -> list[dict[str, Any]]:
    rows = zip(infos["action_mask"], infos["seat"].tolist(), strict=True)
    return [{"action_mask": mask, "seat": seat} for mask, seat in rows]


class VecEnv(vec_env.VecEnv):
    """Wraps a halfcourt.VectorEnv that has an opponent. MaskablePPO finds its masks."""

    def __init__(self, envs: VectorEnv) -> None:
        if not (envs._setup.opponent or envs._setup.agent):
            raise ValueError("Stable-Baselines3 learns one seat; give the vector env an opponent")
        if envs.autoreset_mode is not AutoresetMode.SAME_STEP:
            raise ValueError("Stable-Baselines3 resets a game in the step that ends it; leave autoreset_mode out")
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self.metadata["render_fps"] = envs.metadata["render_fps"]

    def reset(self) -> Any:
        positions = [reset_options(options)["position"] for options in self._options]
        if len(positions) != self.num_envs:
            raise ValueError(f"a list of options needs one for each of the {self.num_envs} games, not {len(positions)}")
        obs, batched = self.envs._reset(self._seeds[0], None, positions)
        self.reset_infos = _rows(batched)
        self._reset_seeds()
        self._reset_options()
        return obs

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        obs, rewards, terminated, truncated, batched = self.envs.step(self._actions)
        done = terminated | truncated
        infos = _rows(batched)
        for row in np.flatnonzero(done).tolist():
            last, self.reset_infos[row] = batched["final_info"], infos[row]
            infos[row] = {
                "action_mask": last["action_mask"][row],
                "seat": int(last["seat"][row]),
                "score": tuple(last["score"][row].tolist()),
                "terminal_observation": batched["final_obs"][row],
            }
        for info, cut_off in zip(infos, truncated.tolist(), strict=True):
            info["TimeLimit.truncated"] = cut_off
        for row, replaced in enumerate(batched.get("illegal_action", ())):
            infos[row]["illegal_action"] = bool(replaced)
        return obs, rewards, done, infos

    def close(self) -> None:
        self.envs.close()

    def get_images(self) -> Sequence[NDArray[Any] | None]:
        return list(self.envs.render())

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        name = f"single_{attr_name}" if attr_name in ("observation_space", "action_space") else attr_name
        return [getattr(self.envs, name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"the games of a native vector env have no attributes to set, such as {attr_name}")

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> list[Any]:
        """Calls a method of the vector env that has a row for each game, such as action_masks."""
        rows = getattr(self.envs, method_name)(*args, **kwargs)
        return [rows[row] for row in self._get_indices(indices)]

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]], indices: VecEnvIndices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
