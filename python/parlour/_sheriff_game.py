"""A game of Sheriff as an object."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from parlour._game import BaseGame, Record, Whole, record_text, seed_or_fresh
from parlour._native import SheriffGame


class Pack(NamedTuple):
    """A merchant's move: the cards in the bag, the good that is declared, and a bribe."""

    cards: Sequence[str]
    declared: str
    bribe: int = 0


class Judge(NamedTuple):
    """A sheriff's move on a seat's bag: `"inspect"`, `"pass"`, or in 2019 `"refuse bribe"`."""

    merchant: int
    verdict: str


class Offer(NamedTuple):
    """What everyone sees of a bag that waits for its verdict. `size` is its number of cards."""

    merchant: int
    size: int
    declared: str
    bribe: int


class Turn(NamedTuple):
    """A settled bag. `payment` went from the merchant to the sheriff, and may be negative."""

    round: int
    sheriff: int
    merchant: int
    bag: Pack
    verdict: str
    payment: int


@dataclass(frozen=True)
class View:
    """All that one seat may know.

    Attributes:
        hand: Its cards, without those in its bag.
        bag: Its own, from when it is packed until it is settled.
        coins: By seat, as `stalls` and `scores` are.
        scores: What each would have if the game ended now.
        offers: The bags that wait for a verdict. There are none until everyone has packed.
        turns: Every bag settled so far.
    """

    seat: int
    round: int
    rounds: int
    sheriff: int
    hand: tuple[str, ...]
    bag: Pack | None
    coins: tuple[int, ...]
    stalls: tuple[dict[str, int], ...]
    scores: tuple[int, ...]
    offers: tuple[Offer, ...]
    turns: tuple[Turn, ...]

    def __str__(self) -> str:
        return _describe([self])


class Game(BaseGame):
    """A game with a shuffled deck. A move is a `Pack` or a `Judge`.

    The merchants pack in seat order, and then the sheriff judges each bag. The game prints with
    every hand.

    Args:
        edition: 2018 or 2019.
        rounds: By default the edition's usual number.
        players: How many, or their names. The wizard expects a seat that is named after a script,
            such as `"greedy"`, to play as that does.
        seed: It gives the deck that `sheriff deal --seed` does. By default it is a fresh one.
    """

    __module__ = "parlour.sheriff"
    __slots__ = ()
    _native: SheriffGame
    _native_class = SheriffGame

    def __init__(
        self,
        edition: int | str = 2018,
        rounds: int | None = None,
        players: int | str | Sequence[str] = 2,
        *,
        seed: Whole | None = None,
    ) -> None:
        self._native = self._native_class(edition, rounds, players, seed_or_fresh(seed))

    @classmethod
    def from_record(cls, record: Mapping[str, Any] | str | bytes) -> "Game":
        """The game that a record tells, as a dict or as JSON text. Every move is checked."""
        return cls._wrap(cls._native_class.from_record(record_text(record)))

    def record(self) -> Record:
        """The finished game, with its deck. `sheriff replay` accepts it as JSON."""
        record: Record = json.loads(self._native.record())
        return record

    @property
    def moves(self) -> list[Pack | Judge]:
        """Every move so far, with the bags that are still closed."""
        return list(map(_move, self._native.moves()))

    def legal_moves(self) -> list[Pack | Judge]:
        """Each verdict, or each choice of cards with each declaration and no bribe.

        Any other order of the cards is legal too, and so is any of `legal_bribes()`.
        """
        return list(map(_move, self._native.legal_moves()))

    def legal_bribes(self) -> range:
        """What the seat to move can add to any bag. It is empty unless that seat is to pack."""
        ends = self._native.legal_bribes()
        return range(0) if ends is None else range(ends[0], ends[1] + 1)

    def play(self, move: Pack | Judge) -> None:
        """Makes a move for the seat whose move it is.

        Raises:
            parlour.IllegalMove: If it breaks a rule. Nothing changes then.
        """
        self._native.play(move)

    def view(self, seat: Whole | None = None) -> View:
        """What a seat may know. By default it is the one to move, or 0 after the end."""
        parts = self._native.view(seat)
        for name in ("hand", "coins", "scores"):
            parts[name] = tuple(parts[name])
        parts["bag"] = parts["bag"] and _pack(*parts["bag"])
        parts["stalls"] = tuple(map(dict, parts["stalls"]))
        parts["offers"] = tuple(map(Offer._make, parts["offers"]))
        parts["turns"] = tuple(
            Turn(round, sheriff, merchant, _pack(*bag), verdict, payment)
            for round, sheriff, merchant, bag, verdict, payment in parts["turns"]
        )
        return View(**parts)

    def resample(self, seat: Whole | None = None, *, seed: Whole | None = None) -> "Game":
        """A game in which the seat's view is the same, and every card it cannot see is redrawn.

        They come evenly from the edition's deck, less the cards that the seat has seen. Nothing is
        read into anyone's play, so a rival's closed bag has random cards, and is nearly always
        false. A rival whose offer is not yet on show is given the bag that `basic` would send.
        """
        return self._wrap(self._native.resample(seat, seed_or_fresh(seed)))

    def bot_move(self, bot: str, *, seed: Whole | None = None) -> Pack | Judge:
        """What `"basic"`, `"greedy"`, `"bribed"`, `"royal"` or `"wizard"` would play now."""
        return _move(self._native.bot_move(bot, seed_or_fresh(seed)))

    def __str__(self) -> str:
        views = [self.view(seat) for seat in range(len(self.players))]
        return f"{_describe(views)}\n{self._status().capitalize()}."


def _pack(cards: list[str], declared: str, bribe: int) -> Pack:
    return Pack(tuple(cards), declared, bribe)


def _move(parts: tuple[Any, ...]) -> Pack | Judge:
    return _pack(*parts) if len(parts) == len(Pack._fields) else Judge(*parts)


def _describe(views: Sequence[View]) -> str:
    """The table, with the cards of the seats whose views these are."""
    table = views[0]
    lines = [f"Round {table.round} of {table.rounds}"]
    for seat, stall in enumerate(table.stalls):
        role = ", sheriff" if seat == table.sheriff else ""
        lines.append(f"Seat {seat}{role}: {table.coins[seat]} coins, {table.scores[seat]} points")
        parts = {"stall": ", ".join(f"{count} {good}" for good, count in stall.items())}
        for view in (view for view in views if view.seat == seat):
            parts["hand"] = " ".join(view.hand)
            parts["bag"] = " ".join(view.bag.cards) if view.bag else ""
        for offer in (offer for offer in table.offers if offer.merchant == seat):
            parts["offer"] = f"{offer.size} {offer.declared}, bribe {offer.bribe}"
        lines += [f"  {name:6} {text}" for name, text in parts.items() if text]
    return "\n".join(lines)
