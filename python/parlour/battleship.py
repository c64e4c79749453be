"""Battleship: sink a hidden fleet."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour import _native
from parlour._battleship_game import Game, Ship, Shot, View, chances
from parlour._drawing import Drawing, Grid, Tile
from parlour._env import Env
from parlour._form import Parts
from parlour._self_play import SelfPlayEnv

__all__ = ["BattleshipEnv", "Game", "Ship", "Shot", "View", "chances", "env"]

WATER = Tile(".", "#1d4e78", "#5d8db5")
MISS = Tile("o", "#16354f")
HIT = Tile("X", "#d43d2f")
SUNK = Tile("#", "#7c1d17")
AIMED = Tile("+", "#f0c23b", "#10202e")
SHIP = Tile("=", "#8d99a3", "#10202e")


class BattleshipEnv(Env):
    """`parlour/Battleship-v0`: sink a hidden fleet that does not shoot back.

    An action is a cell, counted row by row. Each miss costs 1. A shot at a tried cell is illegal,
    and is a miss too.

    Args:
        rules: `"classic"`, `"standard"`, `"sea"` or `"course"`.
        options: `size`, `ships`, `touch`, `again`, `names` and `salvo`, which change those rules.
    """

    def __init__(
        self, rules: str = "classic", render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__(_native.Task.battleship(rules, **options), _paint, render_mode)

    def chances(self) -> NDArray[np.float64]:
        """The chance that a shot at each cell hits, from the learner's view. See `Game.chances`."""
        return np.asarray(self._position())


def env(
    rules: str = "classic", render_mode: str | None = None, **options: Any
) -> SelfPlayEnv[Game]:
    """A PettingZoo environment: two agents shoot at each other's random fleets.

    The winner gets 1 and the loser -1. The arguments are those of `BattleshipEnv`.
    """
    game = _native.SelfPlay.battleship(rules, **options)
    return SelfPlayEnv("parlour_battleship_v0", game, Game, _paint, render_mode)


def _paint(parts: Parts, cells: Sequence[str]) -> Drawing:
    def board(*layers: tuple[Any, Tile]) -> Grid:
        tiles = np.full(parts["miss"].shape, WATER)
        for plane, tile in layers:
            tiles[plane > 0] = tile
        letters = [Tile(name[0]) for name in cells[: len(tiles[0])]]
        rows = [[Tile(str(number)), *row] for number, row in enumerate(tiles, 1)]
        return Grid([[Tile(""), *letters], *rows], 2, (28, 28))

    shots = [(parts["miss"], MISS), (parts["hit"], HIT), (parts["sunk"], SUNK)]
    boards = [board(*shots, *([(parts["aimed"], AIMED)] if "aimed" in parts else []))]
    if "own_ships" in parts:
        ships, enemy = parts["own_ships"], parts["enemy_shots"]
        boards.append(board((ships, SHIP), (enemy, MISS), (ships & enemy, HIT)))
    hits = np.count_nonzero(parts["hit"] | parts["sunk"])
    return Drawing(boards, [f"{hits} hit, {parts['miss'].sum()} missed"])
