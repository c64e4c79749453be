"""The ids that Gymnasium knows the environments by."""

from collections.abc import Callable
from typing import Any

import gymnasium

from parlour import battleship, minedout, sheriff
from parlour._env import Env
from parlour._vector import VectorEnv

ENVIRONMENTS: dict[str, Callable[..., Env]] = {
    "parlour/Battleship-v0": battleship.BattleshipEnv,
    "parlour/Sheriff-v0": sheriff.SheriffEnv,
    "parlour/MinedOut-v0": minedout.MinedOutEnv,
}


def battleship_vector(**arguments: Any) -> VectorEnv:
    return VectorEnv(battleship.BattleshipEnv, **arguments)


def sheriff_vector(**arguments: Any) -> VectorEnv:
    return VectorEnv(sheriff.SheriffEnv, **arguments)


def minedout_vector(**arguments: Any) -> VectorEnv:
    return VectorEnv(minedout.MinedOutEnv, **arguments)


def register_all() -> None:
    vectors = [battleship_vector, sheriff_vector, minedout_vector]
    for (name, single), vector in zip(ENVIRONMENTS.items(), vectors, strict=True):
        # As text, since Gymnasium can store only such a spec as JSON.
        gymnasium.register(
            name,
            entry_point=f"{single.__module__}:{single.__name__}",
            vector_entry_point=f"{__name__}:{vector.__name__}",
        )
