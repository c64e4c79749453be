"""An observation holds only its seat's view: it stays the same when what is hidden is redrawn."""

import copy
import random

import gymnasium
import numpy as np
import pytest

from parlour import battleship, minedout, sheriff

SALVO = {"size": 7, "ships": [4, 3, 3], "salvo": True, "names": "hit"}
BATTLESHIP_RULES = [{}, {"rules": "standard"}, {"rules": "sea", "size": 8, "ships": [3, 2]}, SALVO]


def assert_same(one, other):
    np.testing.assert_equal(one, other)


def any_legal(mask, rng):
    return rng.choice(np.flatnonzero(mask))


@pytest.mark.parametrize(
    "settings",
    [
        {"opponents": ["greedy"]},
        {"opponents": ["bribed", "wizard"]},
        {"edition": 2019, "rounds": 2, "opponents": ["basic", "bribed", "greedy"]},
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_sheriff(settings, seed):
    env, other = sheriff.SheriffEnv(**settings), sheriff.SheriffEnv(**settings)
    rng, is_over, part_of_a_bag = random.Random(seed), False, []
    observation, info = env.reset(seed=seed)
    while not is_over:
        game = env.game
        sample = game.resample(seed=rng.getrandbits(64))
        assert sample != game
        seen, told = other.reset(options={"game": sample})
        for action in part_of_a_bag:
            seen, *_, told = other.step(action)
        assert_same((seen, told), (observation, info))
        assert other.game == sample

        part_of_a_bag.append(any_legal(info["action_mask"], rng))
        observation, _, is_over, _, info = env.step(part_of_a_bag[-1])
        if env.game != game:
            part_of_a_bag.clear()


@pytest.mark.parametrize("level", [1, 3, 5, 7, 8, 9])
def test_mined_out(level):
    env, other = minedout.MinedOutEnv(level, 1), minedout.MinedOutEnv(level, 1)
    (observation, info), is_over, steps = env.reset(seed=1), False, 0
    while not is_over:
        action = env.bot_action("prover")
        sample = env.game.resample(seed=steps)
        assert (sample.mines() != env.game.mines()).any()
        assert_same(other.reset(options={"game": sample}), (observation, info))
        # The true game goes on as if it had been played there.
        other.reset(options={"game": env.game})
        observation, _, is_over, _, info = stepped = env.step(action)
        assert_same(other.step(action), stepped)
        steps += 1


@pytest.mark.parametrize("settings", BATTLESHIP_RULES)
def test_battleship(settings):
    """One environment meets each fleet shot by shot, and the other is put there at once."""
    env, other = battleship.BattleshipEnv(**settings), battleship.BattleshipEnv(**settings)
    game, rng, changed = battleship.Game(seed=1, **settings), random.Random(1), 0
    start = game.copy()
    seen = env.reset(options={"game": start})
    while not game.is_over and len(game.moves) < 40:
        if game.to_move == 1:
            # A miss keeps the first seat's salvoes as large as the environment's.
            ships = {cell for ship in game.view(0).fleet for cell in ship.cells}
            game.play(next(cell for cell in game.legal_moves() if cell not in ships))
            continue
        sample = game.resample(seed=len(game.moves))
        changed += sample != game
        assert_same(other.reset(options={"game": sample}), seen)
        if len(game.moves) % 8 == 0:
            assert_same([env.chances(), other.chances()], [game.chances()] * 2)

        action = any_legal(seen[1]["action_mask"], rng)
        game.play(action)
        observation, *_, info = env.step(action)
        seen = observation, info
    assert changed > 5


@pytest.mark.parametrize(
    ("module", "settings"),
    [
        *((battleship, settings) for settings in BATTLESHIP_RULES),
        (sheriff, {"players": 3}),
        (sheriff, {"edition": 2019, "rounds": 2, "players": 4}),
    ],
)
def test_self_play(module, settings):
    env, other = module.env(**settings), module.env(**settings)
    env.reset(seed=1)
    assert env.game == module.Game(seed=1, **settings)
    rng, part_of_a_bag, changed = random.Random(1), [], 0
    while not (game := env.game).is_over:
        for seat, agent in enumerate(env.agents):
            sample = game.resample(seat, seed=rng.getrandbits(64))
            changed += sample != game
            other.reset(options={"game": sample})
            # A rival's half-packed bag is hidden too, so the other game does without it.
            for action in part_of_a_bag if seat == game.to_move else []:
                other.step(action)
            assert other.agent_selection == env.agent_selection
            assert_same(other.observe(agent), env.observe(agent))

        part_of_a_bag.append(any_legal(env.action_masks(), rng))
        env.step(part_of_a_bag[-1])
        if env.game != game:
            part_of_a_bag.clear()
    assert changed > 10
    assert module.Game.from_record(game.record()) == game


def test_a_rivals_sample_does_show():
    """So the comparisons above can fail."""
    for module in (sheriff, battleship):
        env = module.env()
        env.reset(seed=1)
        before = env.observe("player_0")["observation"]
        env.reset(options={"game": env.game.resample(1, seed=1)})
        assert (env.observe("player_0")["observation"] != before).any()


def test_the_learner_takes_the_seat_to_move_and_later_deals_are_as_usual():
    env = gymnasium.make("parlour/Sheriff-v0", opponents=["greedy", "bribed"])
    fresh = copy.deepcopy(env)
    game = sheriff.Game(players=3, seed=1)
    game.play(game.bot_move("basic"))
    env.reset(options={"game": game})
    assert env.unwrapped.game.players == ("greedy", "bribed", "learner")
    assert_same(env.reset(seed=5), fresh.reset(seed=5))
    assert env.unwrapped.game == fresh.unwrapped.game


@pytest.mark.parametrize(
    ("make", "other_settings", "cause"),
    [
        (sheriff.SheriffEnv, sheriff.Game(players=3), "players=3"),
        (sheriff.env, sheriff.Game(2019), "edition=2019"),
        (battleship.BattleshipEnv, battleship.Game(size=8), "8x8"),
        (battleship.env, battleship.Game("sea"), "sea rules"),
        (lambda: minedout.MinedOutEnv(fields=1), minedout.Game(2), "level 2"),
    ],
)
def test_a_game_that_does_not_fit_is_refused(make, other_settings, cause):
    env, finished = make(), type(other_settings)(seed=1)
    while not finished.is_over:
        finished.play(finished.legal_moves()[0])
    with pytest.raises(ValueError, match=f"the game has .*{cause}.*, but the environment has"):
        env.reset(options={"game": other_settings})
    with pytest.raises(ValueError, match="the game is over"):
        env.reset(options={"game": finished})
    for wrong in (7, "game", env):
        with pytest.raises(TypeError, match=r"must be a parlour\.\w+\.Game"):
            env.reset(options={"game": wrong})
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.chances() if isinstance(env, battleship.BattleshipEnv) else env.game
