"""The native vector environments, against Gymnasium's own."""

import multiprocessing
import signal
import sys
import threading

import gymnasium
import numpy as np
import pytest
from common import BATTLESHIP, MINEDOUT, SETTINGS, SHERIFF, any_legal
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import parlour


def run(envs, steps=150):
    """All that the environments give, as it stands at the end."""
    rng = np.random.default_rng(1)
    observations, info = envs.reset(seed=7)
    given = [(observations, info)]
    for _ in range(steps):
        observations, rewards, terminated, truncated, info = envs.step(
            any_legal(info["action_mask"], rng)
        )
        given.append((observations, rewards.astype(np.float32), terminated, truncated, info))
        ended = terminated | truncated
        if envs.metadata["autoreset_mode"] == AutoresetMode.DISABLED and ended.any():
            observations, begun = envs.reset(options={"reset_mask": ended})
            info = {
                "action_mask": np.where(ended[:, None], begun["action_mask"], info["action_mask"])
            }
            given.append(observations)
    return given


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("name", "arguments", "_"), SETTINGS)
def test_it_plays_as_gymnasiums_own_on_any_number_of_threads(name, arguments, _, mode):
    plain = gymnasium.make_vec(name, 7, "sync", {"autoreset_mode": mode}, **arguments)
    expected = run(plain)
    assert any(step[2].any() for step in expected[1:] if isinstance(step, tuple))
    for threads in 1, 2, 5:
        native = gymnasium.make_vec(name, 7, autoreset_mode=mode, num_threads=threads, **arguments)
        assert native.observation_space == plain.observation_space
        # Since these are compared at the end, no array has changed after it was handed out.
        assert data_equivalence(run(native), expected, exact=True)


def test_arrays_are_reused_only_on_request():
    envs = gymnasium.make_vec(BATTLESHIP, 3, copy=False)
    first, _ = envs.reset(seed=1)
    assert envs.step([0, 1, 2])[0] is first and np.count_nonzero(first) == 3
    assert envs.action_masks().sum(axis=1).tolist() == [99] * 3


def test_it_works_under_gymnasiums_wrappers_and_renders():
    envs = gymnasium.make_vec(SHERIFF, 4, render_mode="ansi")
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    assert any("episode" in step[4] for step in run(envs, 40)[1:])
    assert ["Round" in text for text in envs.render()] == [True] * 4


def test_bad_actions_move_no_environment():
    envs = gymnasium.make_vec(BATTLESHIP, 3)
    with pytest.raises(RuntimeError, match="reset"):
        envs.step([0, 0, 0])
    envs.reset(seed=1)
    for actions, message in [
        ([0, 100, 0], "environment 1 got 100"),
        ([0, 0, -(2**63)], "environment 2"),
        ([0, 0], "3 environments need 3 actions, not 2"),
        ([0.5, 0, 0], "whole numbers"),
        ([[0, 0, 0]], "in a row"),
    ]:
        with pytest.raises((TypeError, ValueError), match=message):
            envs.step(actions)
    assert np.count_nonzero(envs.step(np.arange(6, dtype=np.uint8)[::2])[0]) == 3


@pytest.mark.parametrize(
    "arguments", [{"num_envs": 0}, {"num_envs": 10**9}, {"num_threads": 0}, {"autoreset_mode": "x"}]
)
def test_a_bad_argument_is_named(arguments):
    with pytest.raises(ValueError, match=f"{next(iter(arguments))} must be"):
        gymnasium.make_vec(BATTLESHIP, **arguments)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs fork")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_threads_work_after_a_fork():
    envs = gymnasium.make_vec(BATTLESHIP, 8, num_threads=2)
    run(envs, 1)
    child = multiprocessing.get_context("fork").Process(target=run, args=(envs, 5), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


def many_wizards():
    envs = gymnasium.make_vec(SHERIFF, 100_000, opponents=["wizard"] * 3, num_threads=2)
    run(envs)


@pytest.mark.parametrize(
    "endless",
    [
        many_wizards,
        lambda: gymnasium.make(MINEDOUT, level=40, fields=100_000),
        lambda: parlour.evaluate(
            lambda _, masks: masks.argmax(1), SHERIFF, against="wizard", deals=10**9
        ),
    ],
)
def test_ctrl_c_stops_a_long_call(endless):
    """Each would take minutes. The timer's thread needs the GIL, so that must be free too."""
    threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless()
