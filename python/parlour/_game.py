"""What the three game objects share."""

import json
import secrets
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple, TypeVar

import numpy as np

Whole = int | np.integer[Any]
Record = dict[str, Any]
G = TypeVar("G", bound="BaseGame")


class Outcome(NamedTuple):
    """How a game ended.

    Attributes:
        winners: The seats that won. Sheriff's may share first place, and a drawn Battleship or a
            lost Mined-Out has none.
        scores: Each seat's points.
        ending: `"finished"`, or in Battleship `"forfeit"`. In Mined-Out it is `"crossed"`,
            `"exploded"` or `"caught"`.
    """

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    ending: str


class BaseGame:
    """A game with all that is hidden in it. Seats are numbered from 0.

    Two games are equal if they have the same moves and the same hidden state. A game can be
    pickled at any moment, and later releases will read that pickle.
    """

    __slots__ = ("_native",)
    _native: Any
    _native_class: ClassVar[Any]

    @classmethod
    def _wrap(cls: type[G], native: Any) -> G:
        game = cls.__new__(cls)
        game._native = native
        return game

    @property
    def players(self) -> tuple[str, ...]:
        """The name of each seat."""
        return tuple(self._native.players())

    @property
    def to_move(self) -> int | None:
        """The seat whose move it is, or `None` once the game is over."""
        seat: int | None = self._native.to_move()
        return seat

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._native.to_move() is None

    @property
    def outcome(self) -> Outcome | None:
        """The winners and the scores, or `None` until the game is over."""
        if (outcome := self._native.outcome()) is None:
            return None
        winners, scores, ending = outcome
        return Outcome(tuple(winners), tuple(scores), ending)

    def copy(self: G) -> G:
        """The same game, which goes its own way from here."""
        return self._wrap(self._native.copy())

    def __copy__(self: G) -> G:
        return self.copy()

    def __deepcopy__(self: G, memo: object) -> G:
        return self.copy()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BaseGame) or other._native_class is not self._native_class:
            return NotImplemented
        return bool(self._native.equals(other._native))

    def __getstate__(self) -> str:
        return str(self._native.pickle())

    def __setstate__(self, state: str) -> None:
        self._native = self._native_class.unpickle(state)

    def __repr__(self) -> str:
        name, moves = f"{type(self).__module__}.{type(self).__name__}", len(self._native.moves())
        played = "1 move" if moves == 1 else f"{moves} moves"
        return f"<{name}: {self._native.settings()}, {played}, {self._status()}>"

    def _status(self) -> str:
        if (outcome := self.outcome) is None:
            return f"seat {self.to_move} to move"
        return " and ".join(f"won by seat {seat}" for seat in outcome.winners) or "drawn"


def seed_or_fresh(seed: Whole | None) -> Whole:
    return secrets.randbits(64) if seed is None else seed


def game_among(options: Mapping[str, Any] | None) -> Any:
    """The native game that the options of a `reset` ask to go on with, if any."""
    if options is not None and not isinstance(options, Mapping):
        raise TypeError(f"options must be a dict, not {type(options).__name__}")
    game = None if options is None else options.get("game")
    return game._native if isinstance(game, BaseGame) else game


def record_text(record: Mapping[str, Any] | str | bytes) -> str:
    """A record as JSON."""
    if isinstance(record, bytes):
        record = record.decode(json.detect_encoding(record), errors="replace")
    if isinstance(record, str):
        record = record.removeprefix("\ufeff").encode(errors="replace").decode()
        if not record.lstrip().startswith("{"):
            raise ValueError("this is not a record of a game, whose JSON text would begin with {")
        return record
    if not isinstance(record, Mapping):
        raise TypeError(f"a record must be a dict or its JSON text, not {type(record).__name__}")
    return json.dumps(dict(record), default=_without_numpy)


def _without_numpy(value: object) -> object:
    """A record that has been through a data frame has numpy's numbers."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"a record holds only what JSON can, not {type(value).__name__}")
