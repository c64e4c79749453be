"""The single Gymnasium environments."""

import copy

import gymnasium
import numpy as np
import pytest
from common import BATTLESHIP, MINEDOUT, SETTINGS, SHERIFF, any_legal, command, command_json
from gymnasium.utils.env_checker import check_env

from parlour.minedout import Ground


def make(name, **arguments):
    return gymnasium.make(name, **arguments).unwrapped


def play(env, choose, seed):
    """Every observation of an episode, and its return."""
    observation, info = env.reset(seed=seed)
    observations, total, is_over = [observation], 0.0, False
    while not is_over:
        assert np.array_equal(info["action_mask"], env.action_masks())
        observation, reward, terminated, truncated, info = env.step(choose(info["action_mask"]))
        observations.append(observation)
        total, is_over = total + reward, terminated or truncated
    return observations, total


@pytest.mark.parametrize(("name", "arguments", "bot"), SETTINGS)
def test_it_passes_gymnasiums_checks_and_stays_in_its_space(name, arguments, bot):
    env, rng = make(name, **arguments), np.random.default_rng(1)
    check_env(env)
    for seed in range(6):
        for choose in [lambda mask: any_legal(mask, rng), lambda _: env.bot_action(bot)]:
            observations, _ = play(env, choose, seed)
            assert all(map(env.observation_space.contains, observations))


@pytest.mark.parametrize(("name", "arguments", "bot"), SETTINGS)
def test_the_mask_tells_legal_from_illegal_and_nothing_illegal_pays(name, arguments, bot):
    env = make(name, **arguments)
    observation, info = env.reset(seed=2)
    for _ in range(25):
        for action in np.flatnonzero(info["action_mask"] == 0):
            _, reward, terminated, _, _ = copy.deepcopy(env).step(action)
            assert reward <= 0 and (name == BATTLESHIP or not terminated)
        if name == SHERIFF:
            for action, is_legal in enumerate(info["action_mask"]):
                after = copy.deepcopy(env).step(action)[0]
                assert np.array_equal(after, observation) != is_legal
        action = env.bot_action(bot)
        assert info["action_mask"][action]
        observation, _, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            break


@pytest.mark.parametrize(("name", "arguments", "bot"), SETTINGS)
def test_it_renders_text_and_pictures_of_one_size(name, arguments, bot):
    text, picture = (make(name, render_mode=mode, **arguments) for mode in ["ansi", "rgb_array"])
    frames = []
    for env in text, picture:
        env.reset(seed=1)
        frames.append(env.render())
        for _ in range(4):
            env.step(env.bot_action(bot))
        frames.append(env.render())
    assert frames[0] != frames[1] and frames[0].isascii()
    assert frames[2].shape == frames[3].shape and (frames[2] != frames[3]).any()


def test_battleship_shows_each_reply_and_charges_for_misses():
    env = make(BATTLESHIP, names="hit")
    observations, total = play(env, lambda _: env.bot_action("density"), seed=5)
    parts = env.split(observations[-1])
    assert total == -parts["miss"].sum() == 17 - (len(observations) - 1)
    ships = parts["hit"] + parts["sunk"]
    assert [(ships == number).sum() for number in range(1, 6)] == [5, 4, 3, 3, 2]
    assert sorted(parts["sunk"][parts["sunk"] > 0]) == [1, 2, 3, 4, 5]


def test_a_salvo_tells_nothing_until_it_is_whole():
    env = make(BATTLESHIP, salvo=True, size="8x5", ships=[3, 2, 2])
    env.reset(seed=1)
    for action in 0, 9:
        observation, reward, *_ = env.step(action)
    assert reward == 0 and not observation[:3].any()
    assert np.argwhere(env.split(observation)["aimed"]).tolist() == [[0, 0], [1, 1]]
    observation = env.step(39)[0]
    assert np.count_nonzero(observation[:3]) == 3 and not observation[3].any()


def test_wasting_every_action_is_the_worst_that_can_be():
    def waste(mask):
        return mask.argmin()

    assert play(make(BATTLESHIP), waste, seed=1)[1] <= -99
    assert play(make(SHERIFF), waste, seed=1)[1] == -460
    assert play(make(MINEDOUT, fields=1), lambda _: 2, seed=1)[1] == 0


def test_sheriff_deals_as_the_command_does_and_pays_the_margin():
    env = make(SHERIFF, opponents="greedy")
    seats = set()
    for seed in range(6):
        observations, total = play(env, lambda _: env.bot_action("basic"), seed)
        is_first = bool(env.split(observations[0])["first_seat"][0])
        seats.add(is_first)
        assert env.split(observations[-1])["bags"].tolist() == [2, 2]
        scores = final_scores("basic greedy" if is_first else "greedy basic", seed)
        assert total == scores["basic"] - scores["greedy"]
    assert seats == {True, False}


def final_scores(players, seed):
    record = command_json("sheriff -", command(f"sheriff deal {players} --seed {seed}"))
    return {entry["name"]: entry["score"] for entry in record["ranking"]}


def test_minedout_shows_the_field_round_the_player_and_pays_for_crossing():
    shown = set()
    for seed, level in enumerate([2, 3, 5, 6, 7, 8, 9]):
        env = make(MINEDOUT, level=level, fields=1)
        observations, total = play(env, lambda _, env=env: env.bot_action("prover"), seed)
        assert total == pytest.approx(1 + 17 * 0.05)
        for parts in map(env.split, observations):
            y, x = parts["position"]
            fenced = np.pad(parts["field"], 3, constant_values=Ground.FENCE)
            assert np.array_equal(parts["near"], fenced[y : y + 7, x : x + 7])
            shown |= set(np.unique(parts["near"])) | set(np.unique(parts["field"]))
    assert shown >= set(Ground)


def test_a_pool_has_its_own_fields():
    def fields(**pool):
        env = make(MINEDOUT, **pool)
        walks = (play(env, lambda _: env.bot_action("prover"), seed)[0] for seed in range(12))
        return {walk[-1].tobytes() for walk in walks}

    training, testing = fields(fields=4), fields(fields=4, pool_seed=1)
    assert len(training) == len(testing) == 4 and not training & testing
    assert len(fields(fields=None)) == 12


@pytest.mark.parametrize(
    ("name", "arguments", "error", "message"),
    [
        (BATTLESHIP, {"rules": "clasic"}, ValueError, '"classic" or "sea", not "clasic"'),
        (BATTLESHIP, {"size": 12}, ValueError, "from 4 to 11, not 12"),
        (BATTLESHIP, {"size": (8, 8, 8)}, TypeError, "size must be"),
        (BATTLESHIP, {"size": 4}, ValueError, "5 cells does not fit"),
        (BATTLESHIP, {"ships": range(10**12)}, ValueError, "too many"),
        (BATTLESHIP, {"ships": [2.5]}, TypeError, "whole number"),
        (BATTLESHIP, {"salvo": True, "again": True}, ValueError, "always passes"),
        (BATTLESHIP, {"touch": "maybe"}, TypeError, "True or False"),
        (BATTLESHIP, {"board": 8}, TypeError, 'no rule option "board"'),
        (SHERIFF, {"edition": 2020}, ValueError, "2018 or 2019, not 2020"),
        (SHERIFF, {"opponents": []}, ValueError, "players"),
        (SHERIFF, {"opponents": ["basic"] * 9}, ValueError, "players"),
        (SHERIFF, {"opponents": "wizzard"}, ValueError, '"wizard", not "wizzard"'),
        (SHERIFF, {"edition": 2019, "rounds": 99}, ValueError, "rounds"),
        (MINEDOUT, {"level": 0}, ValueError, "level must be"),
        (MINEDOUT, {"level": [1]}, TypeError, "level must be"),
        (MINEDOUT, {"fields": 10**30}, ValueError, "from 1 to 100000"),
    ],
)
def test_a_bad_argument_is_named(name, arguments, error, message):
    with pytest.raises(error, match=message):
        make(name, **arguments)


def test_a_bad_action_or_seed_is_refused_and_changes_nothing():
    env = make(BATTLESHIP)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=1)
    for action in -1, 100, 2**70, 1.0, "A1", None, True, np.array([1, 2]):
        with pytest.raises((TypeError, ValueError), match="whole number from 0 to 99"):
            env.step(action)
    with pytest.raises(ValueError, match="seed must be"):
        env.reset(seed=-1)
    assert env.action_masks().all()
