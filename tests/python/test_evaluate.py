"""`parlour.evaluate`, against the commands' series."""

import numpy as np
import pytest
from common import BATTLESHIP, MINEDOUT, SHERIFF, command_json

import parlour


def first_legal(observations, masks):
    return masks.argmax(axis=1)


def test_a_bot_gets_the_figures_of_battleship_solo():
    result = parlour.evaluate(first_legal, BATTLESHIP, against="density", deals=50, seed=9, size=8)
    solo = command_json("battleship solo density --rules classic --size 8x8 --games 50 --seed 9")
    density = result.against["density"]
    assert (density.score.mean, list(density.score.ci95)) == (solo["mean_shots"], solo["ci95"])
    assert density.difference.mean == pytest.approx(result.score.mean - density.score.mean)
    assert (result.games, result.measure, result.win_rate.mean) == (50, "shots", 1)


@pytest.mark.parametrize("opponents", ["greedy", "wizard", "greedy bribed"])
def test_a_bot_gets_the_figures_of_sheriff_tournament(opponents):
    arguments = {"against": "royal", "deals": 12, "seed": 9, "opponents": opponents.split()}
    royal = parlour.evaluate(first_legal, SHERIFF, **arguments).against["royal"]
    played = command_json(f"sheriff tournament royal {opponents} --deals 12 --seed 9")["players"][0]
    if opponents == "wizard":
        # The wizard exploits a script only if it is told the name, and here it never is.
        assert royal.score.mean != played["mean_margin"]
        return
    assert royal.win_rate.mean == pytest.approx(played["win_rate"])
    assert list(royal.win_rate.ci95) == pytest.approx(played["win_rate_ci95"])
    if "mean_margin" in played:
        assert [royal.score.mean, *royal.score.ci95] == [
            played["mean_margin"],
            *played["mean_margin_ci95"],
        ]


@pytest.mark.parametrize("name", [BATTLESHIP, SHERIFF, MINEDOUT])
def test_the_size_of_a_batch_changes_nothing(name):
    results = [
        parlour.evaluate(first_legal, name, deals=25, seed=1, num_envs=n) for n in (1, 7, 1024)
    ]
    assert results[0] == results[1] == results[2]


def test_the_prover_crosses_every_field():
    result = parlour.evaluate(
        first_legal, MINEDOUT, against=["prover"], deals=20, seed=1, level=6, fields=20
    )
    assert result.against["prover"].win_rate.mean == 1 > result.win_rate.mean
    assert "prover" in str(result)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"env_id": "Battleship"}, "the environments are"),
        ({"against": "nobody"}, "a bot must be"),
        ({"deals": 0}, "at least 1"),
        ({"policy": lambda observations, _: np.zeros(len(observations))}, "whole numbers"),
        ({"policy": "density"}, "must be a function"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        parlour.evaluate(**{"policy": first_legal, "env_id": BATTLESHIP, **arguments})
