"""Mined-Out: cross a minefield, knowing only how many mines are next to you."""

from collections.abc import Hashable, Sequence
from enum import IntEnum
from functools import lru_cache

from parlour import _native
from parlour._drawing import Drawing, Grid, Tile
from parlour._env import Env
from parlour._form import Parts
from parlour._minedout_game import Game, View

__all__ = ["Game", "Ground", "MinedOutEnv", "View"]


class Ground(IntEnum):
    """What a cell of an observation shows. One that has been stood on has its count instead."""

    UNKNOWN = -1
    SAFE = -2
    SHOWN_MINE = -3
    WORM = -4
    BILL = -5
    EXIT = -6
    SHUT_EXIT = -7
    GATE_AREA = -8
    HIDDEN = -9
    FENCE = -10


TRAIL, DARK = "#e6dcc0", "#10202e"
TILES = {
    Ground.UNKNOWN: Tile(".", "#2f6b3c", "#5f9b6c"),
    Ground.SAFE: Tile("_", "#8a9a72", "#8a9a72"),
    Ground.SHOWN_MINE: Tile("*", "#b3261e"),
    Ground.WORM: Tile("w", "#e58ab5", DARK),
    Ground.BILL: Tile("B", "#e58ab5", DARK),
    Ground.EXIT: Tile("E", "#f0c23b", DARK),
    Ground.SHUT_EXIT: Tile("#", "#7a6520"),
    Ground.GATE_AREA: Tile(":", "#3b6f8f"),
    Ground.HIDDEN: Tile("?", TRAIL, DARK),
}

# Making a pool takes a moment, and environments with the same one are often made many times over.
_task = lru_cache(maxsize=4, typed=True)(_native.Task.minedout)


class MinedOutEnv(Env):
    """`parlour/MinedOut-v0`: reach the exit. No field ever needs a guess.

    The actions are up, left, down and right, and each takes half a second of the game's time.
    Each row higher than any before earns 0.05, and the exit 1 more. A step into the fence or a
    shut exit is illegal, and only lets the time pass.

    Args:
        level: From 1 up.
        fields: The size of the pool that each episode takes its field from. With `None`, each has
            a new one, which takes milliseconds.
        pool_seed: Pools with different seeds have different fields. Train on one, test on another.
    """

    def __init__(
        self,
        level: int = 1,
        fields: int | None = 500,
        pool_seed: int = 0,
        render_mode: str | None = None,
    ) -> None:
        # A list is no level, but it is the native part that says so well.
        is_cacheable = all(isinstance(it, Hashable) for it in (level, fields, pool_seed))
        task = (_task if is_cacheable else _native.Task.minedout)(level, fields, pool_seed)
        super().__init__(task, _paint, render_mode)

    @property
    def game(self) -> Game:
        """A copy of the game so far, with all its mines."""
        return Game._wrap(self._position())


def _paint(parts: Parts, _: Sequence[str]) -> Drawing:
    field = parts["field"].tolist()
    rows = [[TILES.get(code) or Tile(str(code), TRAIL, DARK) for code in row] for row in field]
    y, x = parts["position"]
    rows[y][x] = Tile("@", "#ffffff", DARK)
    return Drawing([Grid(rows, 2, (20, 20))], [f"Mines next to you: {field[y][x]}"])
