"""What the three game objects do alike."""

import copy
import json
import os
import pickle
import random
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import parlour
from parlour import battleship, minedout, sheriff

COMPAT = Path(__file__).parents[1] / "compat"
KINDS = {
    "sheriff": (sheriff.Game, "greedy"),
    "sheriff-3": (partial(sheriff.Game, players=3), "bribed"),
    "sheriff-2019": (partial(sheriff.Game, 2019, 1, 3), "bribed"),
    "classic": (battleship.Game, "density"),
    "sea": (partial(battleship.Game, "sea", size="7x6", ships=[3, 2, 1]), "density"),
    "course": (partial(battleship.Game, "course"), "density"),
    "salvo": (partial(battleship.Game, size=5, ships=[3, 3, 2], salvo=True, names="hit"), "random"),
    "level-1": (minedout.Game, "prover"),
    "level-8": (partial(minedout.Game, 8), "prover"),
}
every_kind = pytest.mark.parametrize("kind", KINDS)


def positions(kind, seed=1, at_random=False):
    """Every position of one game, the last included."""
    make, bot = KINDS[kind]
    game, rng = make(seed=seed), random.Random(seed)
    while not game.is_over:
        yield game.copy()
        game.play(rng.choice(game.legal_moves()) if at_random else game.bot_move(bot, seed=seed))
    yield game


def a_few(kind, seed=1, at_random=False):
    games = list(positions(kind, seed, at_random))
    return games[:: 1 + len(games) // 12] + games[-2:]


@every_kind
def test_a_game_is_played_to_an_outcome(kind):
    *earlier, last = positions(kind)
    assert all(game.outcome is None and game.legal_moves() for game in earlier)
    assert all(game.view() == game.view(game.to_move) for game in earlier)
    assert (last.to_move, last.legal_moves(), len(last.moves)) == (None, [], len(earlier))
    winners, scores, _ = last.outcome
    assert len(scores) == len(last.players)
    assert all(scores[seat] == max(scores) for seat in winners)
    with pytest.raises(parlour.IllegalMove, match="the game is over"):
        last.play(last.moves[0])
    with pytest.raises(ValueError, match="the game is over"):
        last.bot_move(KINDS[kind][1])

    again = KINDS[kind][0](seed=1)
    for move in last.moves:
        again.play(move)
    assert again == last


@every_kind
def test_a_seed_fixes_a_game_and_no_seed_does_not(kind):
    make = KINDS[kind][0]
    assert make(seed=5) == make(seed=np.uint64(5)) != make(seed=6)
    assert any(make() != make() for _ in range(3))


@every_kind
def test_every_legal_move_can_be_played_in_a_copy(kind):
    for game in a_few(kind, at_random=True):
        before = pickle.dumps(game)
        for number, move in enumerate(game.legal_moves()[:120]):
            other = [copy.copy, copy.deepcopy, type(game).copy][number % 3](game)
            assert other == game
            other.play(move)
            assert other != game
        assert pickle.dumps(game) == before


@every_kind
@pytest.mark.parametrize("at_random", [False, True])
def test_a_sample_has_the_same_view_and_survives_a_pickle(kind, at_random):
    changed = 0
    for game in a_few(kind, 2, at_random):
        for seat in range(len(game.players)):
            sample = game.resample(seat, seed=3)
            assert sample == game.resample(seat, seed=3)
            assert (sample.view(seat), sample.to_move) == (game.view(seat), game.to_move)
            changed += sample != game
            for original in (game, sample):
                restored = pickle.loads(pickle.dumps(original))
                assert (restored, restored.outcome) == (original, original.outcome)
                assert str(restored) == str(original)
                assert restored.view(seat) == original.view(seat)
    assert changed > 0


@every_kind
def test_a_sample_can_be_played_on_as_its_pickle_can(kind):
    for game in a_few(kind)[::3]:
        sample = game.resample(seed=1)
        restored = pickle.loads(pickle.dumps(sample))
        while not sample.is_over:
            move = sample.bot_move(KINDS[kind][1], seed=1)
            sample.play(move)
            restored.play(move)
        assert (restored, restored.outcome) == (sample, sample.outcome)


@every_kind
def test_the_games_own_seed_does_not_draw_the_truth(kind):
    game = KINDS[kind][0](seed=1)
    sample = game.resample(len(game.players) - 1, seed=1)
    assert sample != game
    assert len(game.players) == 1 or sample.view(0) != game.view(0) or not game.view(0).hand


def test_a_pickle_goes_to_another_process():
    games = [a_few(kind)[3] for kind in KINDS]
    echo = "import pickle, sys; print(*pickle.load(sys.stdin.buffer))"
    told = subprocess.run(
        [sys.executable, "-c", echo], input=pickle.dumps(games), capture_output=True, check=True
    )
    assert told.stdout.decode().replace(os.linesep, "\n") == " ".join(map(str, games)) + "\n"


def test_the_pickles_of_format_1_still_open():
    games = pickle.loads((COMPAT / "python-games-format-1.pickle").read_bytes())
    assert list(map(repr, games)) == [
        "<parlour.sheriff.Game: 2019 edition, 3 players, 5 moves, seat 2 to move>",
        "<parlour.battleship.Game: classic --size 6x6 --ships 3,2 --salvo rules, 5 moves, "
        "seat 0 to move>",
        "<parlour.minedout.Game: level 8, 5 moves, under way>",
    ]
    market, sea, field = games
    assert market.view(0).bag == market.moves[-1]
    assert sea.view().aimed == (sea.moves[-1],)
    assert field.view().seconds == 2.5


def restore(game, state):
    blank = type(game).__new__(type(game))
    blank.__setstate__(state)
    return blank


@every_kind
def test_a_damaged_pickle_is_refused_or_is_a_sound_game(kind):
    game, rng = a_few(kind)[3], random.Random(1)
    state = game.__getstate__()
    for bad in (None, "", "[]", state[:-9], state.replace('"format":1', '"format":0', 1)):
        with pytest.raises(ValueError, match="the pickled game is damaged"):
            restore(game, bad)
    with pytest.raises(ValueError, match="has format 2.*upgrade"):
        restore(game, '{"format": 2, "game": 0}')

    refused = 0
    digits = [place for place, letter in enumerate(state) if letter.isdigit()]
    for place in rng.choices(digits, k=60):
        number = rng.choice(["0", "1", "3", "9", "40", "-1", "4294967295", "9" * 19])
        try:
            other = restore(game, state[:place] + number + state[place + 1 :])
        except ValueError:
            refused += 1
            continue
        assert other.resample(0).view(0) == other.view(0)
        if not other.is_over:
            other.play(other.bot_move(KINDS[kind][1]))
    assert refused > 0


def test_a_pickle_whose_deck_could_run_out_is_refused():
    game = sheriff.Game(seed=1)
    state = json.loads(game.__getstate__())
    del state["game"]["setup"]["deal"]["stacked"][20:]
    with pytest.raises(ValueError, match="cards are missing"):
        restore(game, json.dumps(state))


NONSENSE = [
    *(None, True, -1, 0, 1, 2, 7, 121, 2**31, 2**64, -(10**30), 10**5000, 1.5, float("nan")),
    *("", " ", "x", "A0", "Z99", "\0", "\ud800", "é" * 99, "1" * 9999, b"\xff", "{}", "[" * 9999),
    *([], [[]], [None], ["a"] * 200, {}, {1: 2}, {"format": 1}, (), object(), range(10**12)),
    *((0, 0), (9, "pass"), (1, None), ([], "apple", 0), (["apple"] * 16, "apple", 0)),
    *((["apple"], "apple", 2**31 - 1), (["silk"], "silk", 0), np.zeros(3), np.int8(-3), sheriff),
]


def survives(call, *args, **keywords):
    """Whether it returned. A panic is no `Exception`, and fails the test."""
    try:
        call(*args, **keywords)
    except (TypeError, ValueError) as error:
        assert 0 < len(str(error)) < 500
        return False
    return True


@every_kind
def test_nonsense_is_refused_in_words_and_changes_nothing(kind):
    first, *_, middle, _, _, last = a_few(kind)
    for game in (first, middle, last):
        before = game.copy()
        for value in NONSENSE:
            other = game.copy()
            assert survives(other.play, value) or other == game
            for name in ("view", "resample", "bot_move", "chances", "from_record", "__eq__"):
                if hasattr(game, name):
                    survives(getattr(game, name), value)
            survives(game.resample, seed=value)
            survives(game.bot_move, KINDS[kind][1], seed=value)
        assert game == before
    with pytest.raises(ValueError, match="seat must be a whole number from 0 to"):
        first.view(len(first.players))


@pytest.mark.parametrize(
    ("make", "names"),
    [
        (sheriff.Game, "edition rounds players seed"),
        (battleship.Game, "rules seed size ships touch again names salvo colour"),
        (minedout.Game, "level seed"),
        (battleship.chances, "replies rules size"),
    ],
)
def test_nonsense_makes_no_game(make, names):
    for name in names.split():
        made = [survives(make, **{name: value}) for value in NONSENSE]
        assert sum(made) < len(made) / 4


def test_an_illegal_move_is_a_value_error_that_crosses_processes():
    error = pickle.loads(pickle.dumps(parlour.IllegalMove("no")))
    assert isinstance(error, parlour.IllegalMove) and isinstance(error, ValueError)
