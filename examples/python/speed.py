#!/usr/bin/env python3
"""Measures steps a second, beside POPGym's Battleship. It needs `pip install popgym`.

Each environment is stepped with random legal actions. They are chosen in a first run and played
again in the timed ones, so that the time is the environment's alone. A step that only begins a new
episode takes time, but is not counted.
"""

import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from popgym.envs.battleship import BattleshipMedium

import parlour  # noqa: F401

IDS = ["parlour/Battleship-v0", "parlour/Sheriff-v0", "parlour/MinedOut-v0"]
ENVIRONMENTS = 1024
VECTOR_STEPS, SINGLE_STEPS = 1000, 30_000
REPEATS = 9

# Plays once, and gives the number of steps.
Run = Callable[[], int]


def single_run(env: gymnasium.Env[Any, Any], choose: Callable[[dict[str, Any]], Any]) -> Run:
    actions = []
    _, info = env.reset(seed=1)
    for _ in range(SINGLE_STEPS):
        actions.append(choose(info))
        _, _, terminated, truncated, info = env.step(actions[-1])
        if terminated or truncated:
            _, info = env.reset()

    def run() -> int:
        env.reset(seed=1)
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return run


def vector_run(name: str, threads: int, rng: np.random.Generator) -> Run:
    envs = gymnasium.make_vec(name, num_envs=ENVIRONMENTS, num_threads=threads)
    actions, steps = [], 0
    _, info = envs.reset(seed=1)
    ended = np.zeros(ENVIRONMENTS, bool)
    for _ in range(VECTOR_STEPS):
        masks = info["action_mask"]
        actions.append((masks * (1 + rng.random(masks.shape))).argmax(axis=1))
        steps += int((~ended).sum())
        _, _, terminated, truncated, info = envs.step(actions[-1])
        ended = terminated | truncated

    def run() -> int:
        envs.reset(seed=1)
        for batch in actions:
            envs.step(batch)
        return steps

    return run


def rate(run: Run) -> float:
    start = time.perf_counter()
    return run() / (time.perf_counter() - start)


def main() -> None:
    rng = np.random.default_rng(1)

    def any_legal(info: dict[str, Any]) -> int:
        return int(rng.choice(np.flatnonzero(info["action_mask"])))

    runs = {
        "POPGym": single_run(BattleshipMedium(), lambda _: tuple(rng.integers(10, size=2).tolist()))
    }
    for name in IDS:
        runs[f"{name}, single"] = single_run(gymnasium.make(name).unwrapped, any_legal)
        runs[f"{name}, 1 thread"] = vector_run(name, 1, rng)
        runs[f"{name}, 2 threads"] = vector_run(name, 2, rng)

    # In turns, so that a busy moment slows all alike.
    rounds = [{name: rate(run) for name, run in runs.items()} for _ in range(REPEATS)]
    rates = {name: statistics.median(it[name] for it in rounds) for name in runs}
    for name, steps in rates.items():
        print(f"{name:34}{steps:12,.0f} steps a second {steps / rates['POPGym']:6.1f} times POPGym")


if __name__ == "__main__":
    main()
