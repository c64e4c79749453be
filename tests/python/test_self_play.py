"""The PettingZoo environments."""

from functools import partial

import numpy as np
import pytest
from common import any_legal
from pettingzoo.test import api_test, render_test, seed_test

import parlour

MAKERS = [
    parlour.battleship.env,
    partial(parlour.battleship.env, "sea", size="6x8", ships=[3, 2, 1]),
    partial(parlour.battleship.env, salvo=True, names="hit"),
    parlour.sheriff.env,
    partial(parlour.sheriff.env, 2019, rounds=1, players=5),
]


# PettingZoo has such advice for every environment with a mask, apart from a list of its own.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test")
@pytest.mark.parametrize("make", MAKERS)
def test_it_passes_pettingzoos_checks(make):
    api_test(make(), num_cycles=300)
    seed_test(make)
    render_test(make)


@pytest.mark.parametrize("make", MAKERS)
def test_only_the_agent_that_is_due_may_move_and_somebody_wins(make):
    env, rng = make(), np.random.default_rng(1)
    env.reset(seed=1)
    returns = dict.fromkeys(env.agents, 0.0)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        returns[agent] += reward
        due = [other for other in env.agents if env.observe(other)["action_mask"].any()]
        assert due == ([] if terminated else [agent]) and not truncated
        env.step(None if terminated else any_legal(seen["action_mask"], rng))
    best, second, *_ = sorted(returns.values(), reverse=True)
    assert best > 0 and second == -best


def test_a_bag_that_is_being_packed_shows_to_nobody_else():
    env = parlour.sheriff.env(players=3)
    env.reset(seed=1)
    others = [agent for agent in env.agents if agent != env.agent_selection]
    before = [env.observe(agent)["observation"] for agent in others]
    env.step(env.action_masks().argmax())
    env.step(env.action_names.index("declare apple"))
    assert np.array_equal(before, [env.observe(agent)["observation"] for agent in others])


def test_an_illegal_action_costs_only_its_maker():
    env = parlour.sheriff.env()
    env.reset(seed=1)
    env.step(env.action_names.index("inspect"))
    assert (env.agent_selection, env.rewards) == ("player_1", {"player_0": 0, "player_1": -1})
