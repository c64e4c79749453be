"""A match of Battleship as an object."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour._game import BaseGame, Record, Whole, record_text, seed_or_fresh
from parlour._native import BattleshipGame, chances_after


class Shot(NamedTuple):
    """A cell, its reply (`"miss"`, `"hit"` or `"sunk"`), and the ship if the reply names it."""

    cell: str
    reply: str
    ship: str | None = None


class Ship(NamedTuple):
    """A kind of ship, and the cells that it covers."""

    name: str
    cells: tuple[str, ...]


@dataclass(frozen=True)
class View:
    """All that one seat may know. It prints as the seat's two boards.

    Attributes:
        shots: Its own, in order.
        enemy_shots: Those at its fleet.
        aimed: The cells of the salvo under way, whose replies come with its last shot.
        salvo_size: How many shots its turn has.
        score: Its hits, of which `win_score` win.
    """

    seat: int
    rows: int
    columns: int
    fleet: tuple[Ship, ...]
    shots: tuple[Shot, ...]
    enemy_shots: tuple[Shot, ...]
    aimed: tuple[str, ...]
    salvo_size: int
    score: int
    win_score: int

    def __str__(self) -> str:
        target = dict.fromkeys(self.aimed, "+") | _marks(self.shots)
        return _side_by_side(self._board("Your shots", target), self._own_board("Your fleet"))

    def _own_board(self, title: str) -> list[str]:
        ships = {cell: "=" for ship in self.fleet for cell in ship.cells}
        return self._board(title, ships | _marks(self.enemy_shots))

    def _board(self, title: str, marks: dict[str, str]) -> list[str]:
        letters = ascii_uppercase[: self.columns]
        rows = [
            f"{row:2} " + " ".join(marks.get(f"{letter}{row}", ".") for letter in letters)
            for row in range(1, self.rows + 1)
        ]
        return [f"   {title}", "   " + " ".join(letters), *rows]


class Game(BaseGame):
    """A match between two random fleets. A move is a cell, such as `"B3"`.

    A salvo is played one shot at a time. The game prints as both fleets.

    Args:
        rules: `"classic"`, `"standard"`, `"sea"` or `"course"`.
        seed: It gives the fleets that `random` places in a game of `battleship tournament` whose
            record has this seed. By default it is a fresh one.
        options: `size`, `ships`, `touch`, `again`, `names` and `salvo`, which change those rules.
    """

    __module__ = "parlour.battleship"
    __slots__ = ()
    _native: BattleshipGame
    _native_class = BattleshipGame

    def __init__(
        self, rules: str = "classic", *, seed: Whole | None = None, **options: Any
    ) -> None:
        self._native = self._native_class(rules, options, seed_or_fresh(seed))

    @classmethod
    def from_record(cls, record: Mapping[str, Any] | str | bytes) -> "Game":
        """The match that a record tells, as a dict or as JSON text. Every move is checked."""
        return cls._wrap(cls._native_class.from_record(record_text(record)))

    def record(self) -> Record:
        """The match so far, with both fleets. `battleship replay` accepts it as JSON."""
        record: Record = json.loads(self._native.record())
        return record

    @property
    def moves(self) -> list[str | None]:
        """Every move so far. `None` is a shot off the board, which only a record can hold."""
        return self._native.moves()

    def legal_moves(self) -> list[str]:
        """The cells not yet tried, row by row."""
        return self._native.legal_moves()

    def play(self, move: str | Whole) -> None:
        """Shoots at a cell, given by its name or as the environments number it.

        Raises:
            parlour.IllegalMove: If it is not among the legal moves. Nothing changes then.
        """
        self._native.play(move)

    def view(self, seat: Whole | None = None) -> View:
        """What a seat may know. By default it is the one to move, or 0 after the end."""
        parts = self._native.view(seat)
        parts["fleet"] = tuple(Ship(name, tuple(cells)) for name, cells in parts["fleet"])
        parts["aimed"] = tuple(parts["aimed"])
        for name in ("shots", "enemy_shots"):
            parts[name] = tuple(map(Shot._make, parts[name]))
        return View(**parts)

    def resample(self, seat: Whole | None = None, *, seed: Whole | None = None) -> "Game":
        """A game in which the seat's view is the same, and its enemy's fleet is drawn afresh.

        Each fleet that fits the replies is as likely as the others, or nearly so on a crowded
        board. The enemy's own shots stay as they were. The first sample of a position can take
        tens of milliseconds, and later ones far less.
        """
        return self._wrap(self._native.resample(seat, seed_or_fresh(seed)))

    def bot_move(self, bot: str, *, seed: Whole | None = None) -> str:
        """What `"random"`, `"adjacent"`, `"density"`, `"expert"` or `"admiral"` would play now."""
        return self._native.bot_move(bot, seed_or_fresh(seed))

    def chances(self, seat: Whole | None = None) -> NDArray[np.float64]:
        """The chance that the seat's shot at each cell hits, by row and column.

        Every fleet that fits the replies counts the same. The figures are in thousandths, rounded
        up. They are counted where that is quick, and otherwise sampled to within 0.01, or a few
        times that for a fleet that all but fills a large board. A chance is 0 only on a cell that
        has been tried or cannot hold a ship.
        """
        return self._native.chances(seat)

    def __str__(self) -> str:
        boards = (self.view(seat)._own_board(f"Seat {seat}") for seat in (0, 1))
        return f"{_side_by_side(*boards)}\n{self._status().capitalize()}."


def chances(
    replies: str | Iterable[str | Iterable[str | None]] | Mapping[str, str] = "",
    rules: str = "classic",
    **options: Any,
) -> NDArray[np.float64]:
    """As `Game.chances`, for a game that is played elsewhere.

    Args:
        replies: The shots in the order of firing, each as in `"B3 miss"`, `"C4 hit"` or
            `"C5 sunk destroyer"`. Give a list of those or of tuples such as `("B3", "miss")`, a
            dict from cell to reply, or the text of a file that `battleship advise` reads.
        rules: With `options`, as for `Game`.

    Raises:
        ValueError: If no fleet fits. It shows the first reply after which none does.
    """
    if not isinstance(replies, str):
        try:
            shots = replies.items() if isinstance(replies, Mapping) else replies
            replies = "\n".join(
                shot.rstrip() if isinstance(shot, str) else " ".join(filter(None, shot))
                for shot in shots
            )
        except TypeError:
            raise TypeError('replies must be text, or a list such as ["B3 miss"]') from None
    return chances_after(replies, rules, options)


def _marks(shots: tuple[Shot, ...]) -> dict[str, str]:
    # A second shot at a cell always misses, so the first is the one to show.
    return {shot.cell: {"miss": "o", "hit": "X", "sunk": "#"}[shot.reply] for shot in shots[::-1]}


def _side_by_side(left: list[str], right: list[str]) -> str:
    width = max(map(len, left))
    return "\n".join(f"{a:{width}}   {b}" for a, b in zip(left, right, strict=True))
