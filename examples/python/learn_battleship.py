#!/usr/bin/env python3
"""Learns Battleship from its own shots, with only numpy, and plots the curve in `curve.svg`.

The learner looks at the three cells on each side of a cell, across and down. It keeps a weight for
each pattern that those can show, and fits those to whether its shots hit.
"""

from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import parlour

GAME = "parlour/Battleship-v0"
REACH, SIDE = 3, 10
# How many patterns one side can show.
SIDES = 4**REACH
ENVIRONMENTS, STEPS_PER_ROUND, ROUNDS = 64, 50, 30
LEARNING_RATE = 0.15
BOTS = ["adjacent", "density"]

Array = NDArray[Any]
rng = np.random.default_rng(1)
weights = np.zeros(SIDES * (1 + SIDES))


def patterns(observations: Array) -> Array:
    """For each cell, the numbers of the patterns on its four sides and along its two lines."""
    miss, hit, sunk = (observations[:, plane] > 0 for plane in range(3))
    cells = (miss + 2 * hit + 3 * sunk).astype(np.int16)
    # Beyond the edge is as good as a miss.
    cells = np.pad(cells, [(0, 0), (REACH, REACH), (REACH, REACH)], constant_values=1)

    def side(down: int, right: int) -> Any:
        starts = [(REACH + n * down, REACH + n * right) for n in range(1, REACH + 1)]
        return sum(cells[:, y : y + SIDE, x : x + SIDE] * 4**n for n, (y, x) in enumerate(starts))

    up, down, left, right = sides = [side(-1, 0), side(1, 0), side(0, -1), side(0, 1)]
    lines = [
        SIDES * (1 + np.maximum(*ends)) + np.minimum(*ends) for ends in [(up, down), (left, right)]
    ]
    return np.stack([*sides, *lines], axis=-1).reshape(len(cells), SIDE * SIDE, -1)


def policy(observations: Array, masks: Array, noise: float = 0.001) -> Array:
    scores = weights[patterns(observations)].sum(axis=-1) + noise * rng.gumbel(size=masks.shape)
    return np.asarray(np.where(masks, scores, -np.inf).argmax(axis=1))


def measure(bots: list[str], deals: int, seed: int) -> parlour.Evaluation:
    return parlour.evaluate(policy, GAME, against=bots, deals=deals, seed=seed)


def train() -> list[float]:
    """Gives the mean shots before the first round, and after each."""
    envs = gymnasium.make_vec(GAME, num_envs=ENVIRONMENTS, autoreset_mode="SameStep")
    observations, info = envs.reset(seed=1)
    squares = np.ones_like(weights)
    curve = [measure([], 200, seed=2).score.mean]
    for _ in range(ROUNDS):
        for _ in range(STEPS_PER_ROUND):
            actions = policy(observations, info["action_mask"], noise=0.3)
            seen = patterns(observations)[np.arange(ENVIRONMENTS), actions]
            observations, rewards, _, _, info = envs.step(actions)
            expected = 1 / (1 + np.exp(-weights[seen].sum(axis=1)))
            errors = np.repeat((rewards == 0) - expected, seen.shape[1])
            slopes = np.bincount(seen.ravel(), errors, len(weights))
            # AdaGrad: a weight settles as its pattern is seen more often.
            squares += slopes**2
            weights[:] += LEARNING_RATE * slopes / np.sqrt(squares)
        curve.append(measure([], 200, seed=2).score.mean)
    return curve


def plot(curve: list[float], levels: dict[str, float]) -> str:
    def y(shots: float) -> float:
        return round(30 + (100 - shots) * 4.5, 1)

    def label(x: float, y: float, text: object, anchor: str = "start") -> str:
        return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}">{text}</text>'

    parts = [label(50, 12, "Mean shots to sink the classic fleet")]
    for shots in range(40, 101, 10):
        parts += [
            f'<path d="M50 {y(shots)}h450" stroke="#ddd"/>',
            label(42, y(shots), shots, "end"),
        ]
    for name, level in levels.items():
        parts.append(f'<path d="M50 {y(level)}h450" stroke="#555" stroke-dasharray="5"/>')
        parts.append(label(508, y(level), f"{name} {level:.1f}"))
    points = " ".join(f"{50 + 450 * n / ROUNDS:.0f},{y(shots)}" for n, shots in enumerate(curve))
    parts.append(f'<polyline points="{points}" fill="none" stroke="#c2410c" stroke-width="2.5"/>')
    parts.append(label(508, y(curve[-1]) - 4, "learner"))
    steps = ENVIRONMENTS * STEPS_PER_ROUND * ROUNDS
    parts += [label(50, 318, 0, "middle"), label(500, 318, f"{steps:,} steps", "middle")]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 610 335" width="610" font-size="13" '
        'font-family="sans-serif"><rect width="610" height="335" fill="#fff"/>'
        f"{''.join(parts)}</svg>\n"
    )


if __name__ == "__main__":
    curve = train()
    # On fleets that neither the training nor the curve has seen.
    result = measure(BOTS, 2000, seed=3)
    print(result)
    Path("curve.svg").write_text(plot(curve, {bot: result.against[bot].score.mean for bot in BOTS}))
