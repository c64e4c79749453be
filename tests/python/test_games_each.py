"""What is particular to each game object, and how it agrees with its command."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

from parlour import IllegalMove, battleship, minedout, sheriff
from parlour.sheriff import Judge, Pack

ROOT = Path(__file__).parents[2]
BIN = Path(os.environ.get("PARLOUR_BIN", ROOT / "target" / "debug"))


def run(line, *paths, given=""):
    command, *arguments = *line.split(), *paths
    done = subprocess.run([BIN / command, *arguments], input=given, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def replayed(command, record, folder):
    (folder / "game.json").write_text(json.dumps(record))
    done = subprocess.run([BIN / command, "replay", folder / "game.json"], capture_output=True)
    return done.returncode == 0


def play_out(game, *bots):
    while not game.is_over:
        game.play(game.bot_move(bots[game.to_move], seed=1))
    return game


@pytest.mark.parametrize("edition", [2018, 2019])
def test_sheriffs_scripts_play_the_commands_game(edition):
    bots = ["bribed", "greedy", "basic"]
    deal = run(f"sheriff deal {' '.join(bots)} --seed 3 --edition {edition}")
    record = run("sheriff - --json", given=deal)
    game = play_out(sheriff.Game(edition, players=bots, seed=3), *bots)
    assert game.record() == json.loads(record)
    assert sheriff.Game.from_record(record) == game


def test_a_sampled_sheriff_game_has_a_record_that_replays(tmp_path):
    game = sheriff.Game(players=3, seed=1)
    with pytest.raises(ValueError, match="only a finished game has a record"):
        game.record()
    for _ in range(7):
        game.play(game.bot_move("bribed"))
    record = play_out(game.resample(seed=1), "wizard", "royal", "greedy").record()
    assert replayed("sheriff", record, tmp_path)
    record["ranking"][0]["score"] += 1
    assert not replayed("sheriff", record, tmp_path)
    with pytest.raises(ValueError, match="the ranking is wrong"):
        sheriff.Game.from_record(record)


def test_sheriffs_moves_are_refereed():
    game = sheriff.Game(seed=3)
    card = game.view().hand[0]
    assert game.legal_bribes() == range(51)
    for move, cause in [
        (Pack([card], "apple", 51), "cannot offer a bribe of 51"),
        (Pack([], "apple"), "a bag holds 1 to 5 cards"),
        (Pack(["gold"], "apple"), "a card must be"),
        (Pack([card], "silk"), "cannot be declared"),
        (Judge(1, "pass"), "has yet to pack"),
    ]:
        with pytest.raises(IllegalMove, match=cause):
            game.play(move)
    game.play(Pack([card], "apple", 50))
    assert (game.view().offers, game.view().bag) == (((1, 1, "apple", 50),), None)
    assert game.legal_moves() == [Judge(1, "inspect"), Judge(1, "pass")]
    assert not game.legal_bribes()
    game.play(Judge(1, "pass"))
    assert game.view().coins == (100, 0)
    assert game.view().turns == ((1, 0, 1, Pack((card,), "apple", 50), "pass", 50),)


@pytest.mark.parametrize(
    ("flags", "options"),
    [("", {}), ("--size 8x6 --ships 4,2,2 --salvo", dict(size="8x6", ships=[4, 2, 2], salvo=True))],
)
def test_battleship_has_the_commands_fleets_and_records(flags, options, tmp_path):
    path = tmp_path / "games.jsonl"
    series = "battleship tournament random adjacent --rules classic --games 2 --seed 7"
    run(f"{series} {flags} --records", path)
    record = json.loads(path.read_text().splitlines()[0])
    game = battleship.Game(seed=int(record["seed"]), **options)
    for shot in record["shots"]:
        assert game.to_move == shot["by"] - 1
        game.play(shot["at"])
        if len(game.moves) == 4:
            assert replayed("battleship", game.record(), tmp_path)
            assert battleship.Game.from_record(game.record()) == game
            sample = play_out(game.resample(seed=1), "expert", "admiral")
            assert replayed("battleship", sample.record(), tmp_path)
            assert sample.record()["seed"] is None
    assert game == battleship.Game.from_record(record)
    assert game.outcome.winners == (record["winner"] - 1,)


@pytest.mark.parametrize("path", sorted((ROOT / "tests" / "compat").glob("*-format-1.json")))
def test_only_records_open_as_records(path):
    for module in (sheriff, battleship):
        name = module.__name__.removeprefix("parlour.")
        if path.name.startswith(name) and "core" not in path.name and "session" not in path.name:
            game = module.Game.from_record(path.read_bytes())
            assert game.is_over and module.Game.from_record(game.record()) == game
            assert game.resample(1).view(1) == game.view(1)
        else:
            with pytest.raises(ValueError, match="this is not a record of"):
                module.Game.from_record(path.read_text())


def test_a_shot_is_a_name_or_a_number():
    game = battleship.Game(size="8x6", ships=[3], seed=1)
    for move in (np.int64(17), "h6"):
        game.play(move)
    assert game.moves == ["B3", "H6"]
    for move, cause in [("B3", "tried already"), ("I1", "off the board"), (48, "from 0 to 47")]:
        with pytest.raises(IllegalMove, match=cause):
            game.play(move)


def test_the_chances_are_those_of_counting_by_hand():
    chances = battleship.chances(["A1 miss"], size="5x4", ships=[4])
    across = [(slice(r, r + 1), slice(c, c + 4)) for r in range(4) for c in range(2)]
    down = [(slice(0, 4), slice(c, c + 1)) for c in range(5)]
    counts = np.zeros((4, 5))
    for place in across[1:] + down[1:]:
        counts[place] += 1
    assert chances == pytest.approx(counts / 11, abs=0.01)


def test_typed_replies_give_a_games_chances_and_samples_agree():
    game = battleship.Game(seed=4)
    for _ in range(50):
        game.play(game.bot_move("density", seed=1))
    shots, chances = game.view(0).shots, game.chances(0)
    assert any(shot.ship for shot in shots)
    lines = [" ".join(filter(None, shot)) for shot in shots]
    for replies in (shots, lines, "\n".join(lines), dict(line.split(" ", 1) for line in lines)):
        assert np.array_equal(battleship.chances(replies), chances)

    found = np.zeros((10, 10))
    for seed in range(1000):
        for cell in (cell for it in game.resample(0, seed=seed).view(1).fleet for cell in it.cells):
            found[int(cell[1:]) - 1, ord(cell[0]) - ord("A")] += cell in game.legal_moves()
    assert found / 1000 == pytest.approx(chances, abs=0.06)


def test_replies_that_cannot_be_are_pointed_at():
    assert battleship.chances().sum() == pytest.approx(17, abs=0.2)
    with pytest.raises(ValueError, match=r"(?s)no classic fleet fits.*B1 sunk"):
        battleship.chances(["A1 miss", "B1 sunk", "C1 miss"])
    with pytest.warns(UserWarning, match="a second shot at A1"):
        battleship.chances(["A1 hit", "A1 hit"])


@pytest.mark.parametrize("level", range(1, 10))
def test_the_prover_crosses_the_commands_field_on_proved_cells(level):
    game = minedout.Game(level, seed=7)
    field, mines = json.loads(run(f"minedout map --level {level} --seed 7 --json")), game.mines()
    assert np.argwhere(mines)[:, ::-1].tolist() == field["mines"]
    while not game.is_over:
        safe, view = game.proved_safe(), game.view()
        assert not (safe & mines).any() and not (game.proved_mines() & ~mines).any()
        game.play(game.bot_move())
        # In a gust it also uses the counts that it remembers.
        assert safe[game.view().position] or view.counts.keys() != set(view.trail)
    assert game.proved_mines().any()
    assert game.outcome.ending == "crossed" and game.outcome.scores[0] > 0


def test_mined_out_can_be_lost_in_two_ways():
    game = minedout.Game(4, seed=1)
    with pytest.raises(IllegalMove, match="fence"):
        game.play("down")
    assert game == minedout.Game(4, seed=1)
    reckless = game.copy()
    while not reckless.is_over:
        reckless.play(0)
    while not game.is_over:
        game.play("right" if len(game.moves) % 2 else "left")
    assert (reckless.outcome, game.outcome) == (((), (0,), "exploded"), ((), (0,), "caught"))
    restored = minedout.Game.__new__(minedout.Game)
    restored.__setstate__(game.__getstate__())
    assert restored == game
