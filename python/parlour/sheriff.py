"""Sheriff of Nottingham: smuggle, bluff and inspect."""

from collections.abc import Sequence

from parlour import _native
from parlour._drawing import Drawing, Grid, Tile
from parlour._env import Env
from parlour._form import Observation, Parts
from parlour._self_play import SelfPlayEnv
from parlour._sheriff_game import Game, Judge, Offer, Pack, Turn, View

__all__ = ["Game", "Judge", "Offer", "Pack", "SheriffEnv", "Turn", "View", "env"]

LEGAL, ILLEGAL, PLAIN, BADGE = "#2d6a45", "#8f2f28", "#1b3246", "#8a6a14"


class SheriffEnv(Env):
    """`parlour/Sheriff-v0`: play one seat, drawn at random, against built-in bots.

    A bag takes several actions: add a card at a time, declare a good, and choose a bribe. The
    reward comes at the end, and is the margin over the best opponent. An illegal action changes
    nothing and costs 1.

    Args:
        edition: 2018 or 2019.
        rounds: By default the edition's usual number.
        opponents: Any of `"basic"`, `"greedy"`, `"bribed"`, `"royal"` and `"wizard"`, in the
            order in which they sit after the learner.
    """

    def __init__(
        self,
        edition: int | str = 2018,
        rounds: int | None = None,
        opponents: str | Sequence[str] = "basic",
        render_mode: str | None = None,
    ) -> None:
        super().__init__(_native.Task.sheriff(edition, rounds, opponents), _paint, render_mode)

    @property
    def game(self) -> Game:
        """A copy of the game so far, with all that is hidden, and without a half-packed bag.

        The learner's seat is named `"learner"`.
        """
        return Game._wrap(self._position())


def env(
    edition: int | str = 2018,
    rounds: int | None = None,
    players: int = 2,
    render_mode: str | None = None,
) -> SelfPlayEnv[Game]:
    """A PettingZoo environment, with the actions, observations and rewards of `SheriffEnv`."""
    game = _native.SelfPlay.sheriff(edition, rounds, players)
    return SelfPlayEnv("parlour_sheriff_v0", game, Game, _paint, render_mode)


def _paint(parts: Parts, actions: Sequence[str]) -> Drawing:
    goods = [name.removeprefix("add ") for name in actions if name.startswith("add ")]
    legal = [name.removeprefix("declare ") for name in actions if name.startswith("declare ")]
    names = ["you", *(f"rival {place}" for place in range(1, len(parts["coins"])))]

    def row(title: str, counts: Sequence[int] | Observation, paper: str) -> list[Tile]:
        return [Tile(title), *(Tile(str(n), paper) if n else Tile(".", PLAIN) for n in counts)]

    badges = [Tile("sheriff", BADGE) if it else Tile("") for it in parts["sheriff"]]
    rows = [
        [Tile(""), Tile("hand"), Tile("bag"), *map(Tile, names)],
        [Tile(""), Tile(""), Tile(""), *badges],
        [Tile("coins"), Tile(""), Tile(""), *(Tile(str(n), PLAIN) for n in parts["coins"])],
    ]
    for place, good in enumerate(goods):
        counts = [parts["hand"][place], parts["bag"][place], *parts["stalls"][:, place]]
        rows.append(row(good, counts, LEGAL if good in legal else ILLEGAL))

    declared = legal[parts["declared"].argmax()]
    merchant = names[parts["merchant"].argmax()].capitalize()
    tasks = [
        "Add a card, or declare a good.",
        f"Declared as {declared}. Choose a bribe.",
        f"{merchant} declares {parts['offer_count']} {declared}, bribe {parts['offer_bribe']}.",
    ]
    task = tasks[parts["stage"].argmax()] if parts["stage"].any() else "The game is over."
    return Drawing([Grid(rows, 8, (72, 24))], [f"Round {parts['round']}. {task}"])
