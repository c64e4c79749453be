"""What the tests of the environments share."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np

REPOSITORY = Path(__file__).parents[2]
BATTLESHIP, SHERIFF, MINEDOUT = (
    f"parlour/{name}-v0" for name in ["Battleship", "Sheriff", "MinedOut"]
)

# Each with the bot that plays it best.
SETTINGS = [
    (BATTLESHIP, {}, "density"),
    (BATTLESHIP, {"rules": "sea", "size": "7x9", "ships": [4, 2, 2, 1]}, "density"),
    (BATTLESHIP, {"size": 6, "ships": "3,3", "names": "hit", "salvo": True}, "expert"),
    (SHERIFF, {}, "bribed"),
    (SHERIFF, {"edition": 2019, "rounds": 2, "opponents": ["greedy", "bribed", "royal"]}, "bribed"),
    (MINEDOUT, {"fields": 8}, "prover"),
    (MINEDOUT, {"level": 9, "fields": 3}, "prover"),
]


def any_legal(masks, rng):
    return (masks * (1 + rng.random(np.shape(masks)))).argmax(axis=-1)


def command(line, text=None):
    name, *arguments = line.split()
    program = Path(os.environ.get("PARLOUR_BIN", REPOSITORY / "target/debug")) / name
    return subprocess.run([program, *arguments], input=text, capture_output=True, check=True).stdout


def command_json(line, text=None):
    return json.loads(command(f"{line} --json", text))
