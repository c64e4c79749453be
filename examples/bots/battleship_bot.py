#!/usr/bin/env python3
"""A Battleship bot: shoots next to its hits, and otherwise on a checkerboard."""

import json
import sys
from typing import Any

Cell = tuple[int, int]
COLUMNS = "ABCDEFGHIJ"
CELLS = [(x, y) for y in range(10) for x in range(10)]


def name(cell: Cell) -> str:
    return f"{COLUMNS[cell[0]]}{cell[1] + 1}"


def place(ships: list[dict[str, Any]]) -> list[str]:
    """Two ships on every other row, which keeps them apart as the sea rules demand."""
    return [f"{ship['kind']}-{name((n % 2 * 6, n // 2 * 2))}-H" for n, ship in enumerate(ships)]


def aim(shots: list[dict[str, Any]]) -> str:
    results = {shot["at"]: shot["result"] for shot in shots}
    hits = [cell for cell in CELLS if results.get(name(cell)) == "hit"]

    def promise(cell: Cell) -> tuple[bool, bool]:
        x, y = cell
        return any(abs(x - a) + abs(y - b) == 1 for a, b in hits), (x + y) % 2 == 0

    return name(max((cell for cell in CELLS if name(cell) not in results), key=promise))


for line in sys.stdin:
    question = json.loads(line)
    if question["ask"] == "place":
        answer: dict[str, Any] = {"fleet": place(question["ships"])}
    else:
        answer = {"at": aim(question["shots"])}
    print(json.dumps(answer), flush=True)
