"""A level of Mined-Out as an object."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from parlour._game import BaseGame, Whole, seed_or_fresh
from parlour._native import MinedOutGame

Place = tuple[int, int]


@dataclass(frozen=True)
class View:
    """All that the player may know. A place is a row and a column, from the top left.

    It prints as the field: `@` is the player, `E` the exit, `*` a mine, `_` safe ground, `w` a
    worm, `B` Bill, `:` the gate's area, and `?` a count that a gust hides.

    Attributes:
        trail: Every place stood on, in order.
        counts: How many of the four neighbours of each of those are mined, unless a gust hides it.
        cleared: Ground that is shown to be safe, as the top and bottom rows are.
        worms: Those still to be rescued.
        bill: Where he waits. The exit is sealed until he is fetched.
        gate_area: While the gate is locked, the corners of the area in which a 3 opens it.
        bug: Its place, once it has set out. Until then `bug_starts_in` has the seconds left.
        wind: `"calm"`, `"rising"` or `"blowing"`.
    """

    level: int
    rows: int
    columns: int
    position: Place
    exit: Place
    trail: tuple[Place, ...]
    counts: dict[Place, int]
    shown_mines: tuple[Place, ...]
    cleared: tuple[Place, ...]
    worms: tuple[Place, ...]
    bill: Place | None
    gate_area: tuple[Place, Place] | None
    bug: Place | None
    bug_starts_in: float | None
    wind: str
    seconds: float

    def __str__(self) -> str:
        return self._draw(self.shown_mines)

    def _draw(self, mines: tuple[Place, ...]) -> str:
        field = np.full((self.rows, self.columns), ".")
        field[[0, -1]] = "_"
        if self.gate_area:
            (top, left), (bottom, right) = self.gate_area
            field[top : bottom + 1, left : right + 1] = ":"
        layers = {"_": self.cleared, "*": mines, "w": self.worms, "?": self.trail}
        marks = {place: mark for mark, places in layers.items() for place in places}
        marks |= {place: str(count) for place, count in self.counts.items()}
        marks |= {self.bill: "B"} if self.bill else {}
        for place, mark in (marks | {self.exit: "E", self.position: "@"}).items():
            field[place] = mark
        rows = "\n".join(" ".join(row) for row in field)
        return f"{rows}\nMines next to you: {self.counts[self.position]}"


class Game(BaseGame):
    """One level, with one seat. A move is `"up"`, `"left"`, `"down"` or `"right"`.

    Each takes half a second of the game's time, as in the environment. The game prints with every
    mine.

    Args:
        level: From 1 up.
        seed: It gives the field that `minedout map --seed` does. By default it is a fresh one.
    """

    __module__ = "parlour.minedout"
    __slots__ = ()
    _native: MinedOutGame
    _native_class = MinedOutGame

    def __init__(self, level: int = 1, *, seed: Whole | None = None) -> None:
        self._native = self._native_class(level, seed_or_fresh(seed))

    @property
    def moves(self) -> list[str]:
        """Every step so far."""
        return self._native.moves()

    def legal_moves(self) -> list[str]:
        """Each step that the fence and a shut exit allow, onto a mine too."""
        return self._native.legal_moves()

    def play(self, move: str | Whole) -> None:
        """Takes a step, given by its name or as the environment numbers it.

        Raises:
            parlour.IllegalMove: If it is not among the legal moves. No time passes then.
        """
        self._native.play(move)

    def view(self, seat: Whole | None = None) -> View:
        """What the player may know. The only seat is 0."""
        parts = self._native.view(seat)
        parts["counts"] = dict(parts["counts"])
        for name in ("trail", "shown_mines", "cleared", "worms"):
            parts[name] = tuple(parts[name])
        return View(**parts)

    def resample(self, seat: Whole | None = None, *, seed: Whole | None = None) -> "Game":
        """A game in which the view is the same, and the hidden mines are drawn afresh.

        Each unknown cell is mined on its own with the level's usual density, given every count
        that was read, the shown mines, the safe ground, and that the gate can be opened. The
        generator does more than that. So a sample's number of mines varies, and unlike a real
        field it may need a guess, or have no way across.
        """
        return self._wrap(self._native.resample(seat, seed_or_fresh(seed)))

    def bot_move(self, bot: str = "prover", *, seed: Whole | None = None) -> str:
        """What `"prover"` would play now. It makes no random choice, so the seed changes nothing.

        It remembers the counts that it saw when asked before. If it is first asked in a gust, it
        may walk back to read some.
        """
        return self._native.bot_move(bot, seed_or_fresh(seed))

    def proved_safe(self) -> NDArray[np.bool_]:
        """By row and column, the cells that the view proves safe from one or two counts at once."""
        return self._native.proved_safe()

    def proved_mines(self) -> NDArray[np.bool_]:
        """By row and column, the cells that the same reasoning proves to be mined."""
        return self._native.proved_mines()

    def mines(self) -> NDArray[np.bool_]:
        """By row and column, every mine. The player does not know this, so look only in samples."""
        return self._native.mines()

    def __str__(self) -> str:
        view, mines = self.view(), self.mines()
        places = product(range(view.rows), range(view.columns))
        field = view._draw(tuple(place for place in places if mines[place]))
        return f"{field}\n{self._status().capitalize()}."

    def _status(self) -> str:
        return "under way" if (outcome := self.outcome) is None else outcome.ending
