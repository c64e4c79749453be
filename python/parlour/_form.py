"""The form of an environment's observations and actions."""

import math
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from parlour import _native

Observation = NDArray[np.signedinteger[Any]]
Mask = NDArray[np.int8]
Parts = dict[str, Observation]


class Form:
    """Makes the spaces, and cuts an observation into its named parts."""

    def __init__(self, native: _native.Form) -> None:
        self.shape = tuple(native.shape)
        self.dtype: type[np.signedinteger[Any]] = np.int8 if native.bits == 8 else np.int16
        self.action_names = tuple(native.action_names)
        self._parts = [(name, tuple(shape), low, high) for name, shape, low, high in native.parts]

    def observation_space(self) -> spaces.Space[Any]:
        sizes = [math.prod(shape) for _, shape, _, _ in self._parts]
        _, _, lows, highs = zip(*self._parts, strict=True)
        low, high = (np.repeat(ends, sizes).reshape(self.shape) for ends in (lows, highs))
        return spaces.Box(low.astype(self.dtype), high.astype(self.dtype), dtype=self.dtype)

    def action_space(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(len(self.action_names))

    def split(self, observation: Observation) -> Parts:
        """Views of each part of an observation, or of a batch of them."""
        observation = np.asarray(observation)
        batch = observation.shape[: observation.ndim - len(self.shape)]
        if observation.shape != batch + self.shape:
            raise ValueError(f"an observation has the shape {self.shape}, not {observation.shape}")
        rows = observation.reshape(*batch, math.prod(self.shape))
        parts, start = {}, 0
        for name, shape, _, _ in self._parts:
            end = start + math.prod(shape)
            parts[name] = rows[..., start:end].reshape(batch + shape)
            start = end
        return parts
