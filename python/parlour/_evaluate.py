"""Measures a policy beside the built-in bots."""

import operator
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray

from parlour._form import Observation
from parlour._registry import ENVIRONMENTS
from parlour._vector import VectorEnv

Policy = Callable[[Observation, NDArray[np.bool_]], ArrayLike]


@dataclass(frozen=True)
class Estimate:
    """A mean for one game, and its 95% interval if there were at least two deals."""

    mean: float
    ci95: tuple[float, float] | None

    def __format__(self, spec: str) -> str:
        spec = spec or ".2f"
        interval = f" ({self.ci95[0]:{spec}} to {self.ci95[1]:{spec}})" if self.ci95 else ""
        return f"{self.mean:{spec}}{interval}"

    def __str__(self) -> str:
        return f"{self}"


@dataclass(frozen=True)
class Baseline:
    """A built-in bot in the policy's place. `difference` is the policy's score less the bot's."""

    score: Estimate
    win_rate: Estimate
    difference: Estimate


@dataclass(frozen=True)
class Evaluation:
    """What `evaluate` found.

    Attributes:
        measure: What the scores count: `"shots"`, Sheriff's `"margin"` or Mined-Out's `"points"`.
        win_rate: How often the policy sank the fleet, came first or crossed.
        against: The same figures for each bot, by its name.
    """

    seed: int
    deals: int
    games: int
    measure: str
    score: Estimate
    win_rate: Estimate
    against: dict[str, Baseline]

    def __str__(self) -> str:
        rows = [
            ("", f"Mean {self.measure}", "Win rate", "Policy less bot"),
            ("policy", f"{self.score}", f"{self.win_rate:.1%}", ""),
        ]
        for name, bot in self.against.items():
            rows.append((name, f"{bot.score}", f"{bot.win_rate:.1%}", f"{bot.difference:+.2f}"))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        return "\n".join([f"Seed {self.seed}, {self.games} games, with 95% intervals", *lines])


def evaluate(
    policy: Policy,
    env_id: str,
    *,
    against: str | Sequence[str] = (),
    deals: int = 1000,
    seed: int | None = None,
    num_envs: int = 1024,
    **arguments: Any,
) -> Evaluation:
    """Plays a batched policy, and has built-in bots play the same deals in its place.

    The deals and the intervals are those of `battleship solo` and `sheriff tournament` with the
    same seed. A Sheriff deal is played once from each seat.

    Args:
        policy: Takes a batch of observations and one of boolean masks, and gives an action for
            each row. A row keeps its game until all have ended, and later actions are ignored.
        env_id: Such as `"parlour/Battleship-v0"`.
        against: The bots to compare with. Sheriff's `opponents` are who sits in the other seats.
        deals: How many deals, fleets or fields to play.
        seed: By default a fresh one.
        num_envs: The most rows in a batch.
        arguments: Those of the environment, and `num_threads`.
    """
    if not callable(policy):
        raise TypeError("the policy must be a function of observations and masks")
    if env_id not in ENVIRONMENTS:
        raise ValueError(f"the environments are {', '.join(ENVIRONMENTS)}, not {env_id!r}")
    if operator.index(deals) < 1:
        raise ValueError(f"deals must be at least 1, not {deals}")
    seed = secrets.randbits(63) if seed is None else seed
    names = [against] if isinstance(against, str) else list(against)

    single = ENVIRONMENTS[env_id](**{k: v for k, v in arguments.items() if k != "num_threads"})
    counted = single._task.evaluation(seed, names)
    games = deals * counted.games_per_deal
    envs = VectorEnv(
        lambda: single,
        min(num_envs, games),
        num_threads=arguments.get("num_threads", 1),
        autoreset_mode=AutoresetMode.DISABLED,
    )
    for first in range(0, games, envs.num_envs):
        observations, masks = frames = envs._new_frames()
        counted.deal(envs._native, frames)
        ended = np.zeros(envs.num_envs, np.bool_)
        while not ended[: games - first].all():
            actions = policy(observations, masks.view(np.bool_))
            observations, _, terminated, truncated, info = envs.step(actions)
            masks, ended = info["action_mask"], terminated | truncated
        counted.count(envs._native, games - first)

    own, *bots = (Baseline(*(Estimate(*it) for it in row)) for row in counted.standings())
    baselines = dict(zip(names, bots, strict=True))
    return Evaluation(seed, deals, games, counted.measure, own.score, own.win_rate, baselines)
