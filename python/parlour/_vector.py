"""Many environments that one native call steps."""

from collections.abc import Callable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from parlour._drawing import Rendered
from parlour._env import RENDERING, Env
from parlour._form import Mask, Observation, Parts

Frames = tuple[Observation, Mask]
Outcomes = tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]
Stepped = tuple[
    Observation, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]
]


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """What `gymnasium.make_vec` gives. It plays the same games as a `SyncVectorEnv` would.

    Args:
        num_envs: How many games are played at once.
        num_threads: How many threads share a step. It changes no result.
        autoreset_mode: One of Gymnasium's three.
        copy: If false, each step overwrites the arrays that the last one gave.
        arguments: Those of the single environment.
    """

    def __init__(
        self,
        make_single: Callable[..., Env],
        num_envs: int = 1,
        *,
        num_threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        **arguments: Any,
    ) -> None:
        self._single = single = make_single(**arguments)
        mode = getattr(autoreset_mode, "value", autoreset_mode)
        self._native = single._task.batch(num_envs, num_threads, mode)
        self.num_envs = int(num_envs)
        self.autoreset_mode = AutoresetMode(mode)
        self.metadata = {**RENDERING, "autoreset_mode": self.autoreset_mode}
        self.render_mode = single.render_mode
        self.action_names = single.action_names
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, self.num_envs)
        self.action_space = batch_space(single.action_space, self.num_envs)

        self._observations = ((self.num_envs, *single._form.shape), single._form.dtype)
        self._masks = (self.num_envs, len(self.action_names))
        self._reused = None if copy else (self._new_frames(), self._new_outcomes())
        self._keeps_last_frames = self.autoreset_mode == AutoresetMode.SAME_STEP
        self._frames: Frames | None = None
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._everyone.flags.writeable = False

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins an episode in each environment, or in those of `options["reset_mask"]`.

        One seed gives environment `i` the seed `seed + i`.
        """
        seeds: list[Any]
        if isinstance(seed, int | np.integer):
            seeds = [int(seed) + place for place in range(self.num_envs)]
        else:
            seeds = list(seed) if isinstance(seed, Sequence) else [seed] * self.num_envs
        if self._frames is None:
            seeds = [self.np_random.integers(2**63) if it is None else it for it in seeds]
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        if chosen.dtype != np.bool_ or chosen.ndim != 1:
            raise TypeError("reset_mask must be an array with a bool for each environment")
        frames = self._reused[0] if self._reused else self._new_frames()
        self._native.reset(seeds, chosen.tolist(), frames)
        super().reset(seed=int(seed) if isinstance(seed, int | np.integer) else None)
        self._frames = frames
        return frames[0], {"action_mask": frames[1], "_action_mask": self._everyone}

    def step(self, actions: ArrayLike) -> Stepped:
        """Takes an action in each environment, without the GIL."""
        actions = np.asarray(actions)
        if actions.dtype.kind not in "iu" or actions.ndim != 1:
            raise TypeError(
                f"actions must be {self.num_envs} whole numbers in a row, "
                f"not {actions.dtype} in the shape {actions.shape}"
            )
        frames, outcomes = self._reused or (self._new_frames(), self._new_outcomes())
        last = self._new_frames() if self._keeps_last_frames else None
        self._native.step(np.ascontiguousarray(actions, np.int64), frames, last, outcomes)
        self._frames = frames
        info = {"action_mask": frames[1], "_action_mask": self._everyone}
        if last is not None:
            info |= _final_info(last, ended=outcomes[1] | outcomes[2])
        return frames[0], *outcomes, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal now, with a row for each environment."""
        return self._current()[1].astype(np.bool_)

    def split(self, observations: Observation) -> Parts:
        """The named parts of the observations, as views."""
        return self._single.split(observations)

    def render(self) -> tuple[Rendered | None, ...]:  # type: ignore[override]
        """Each environment as text or as a picture, depending on `render_mode`."""
        drawings = map(self._single._draw, self._current()[0])
        return tuple(drawing.render(self.render_mode) for drawing in drawings)

    def _current(self) -> Frames:
        if self._frames is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._frames

    def _new_frames(self) -> Frames:
        return np.empty(*self._observations), np.empty(self._masks, np.int8)

    def _new_outcomes(self) -> Outcomes:
        count = self.num_envs
        return np.empty(count, np.float32), np.empty(count, np.bool_), np.empty(count, np.bool_)


def _final_info(last: Frames, ended: NDArray[np.bool_]) -> dict[str, Any]:
    """The keys that Gymnasium adds when episodes end and begin in the same step."""
    if not ended.any():
        return {}
    observations = np.full(len(ended), None, object)
    for place in np.flatnonzero(ended):
        observations[place] = last[0][place].copy()
    masks = last[1] * ended[:, np.newaxis]
    return {
        "final_obs": observations,
        "_final_obs": ended,
        "final_info": {"action_mask": masks, "_action_mask": ended},
        "_final_info": ended,
    }
