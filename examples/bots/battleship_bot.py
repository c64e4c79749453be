#!/usr/bin/env python3
"""A Battleship bot: shoots next to its hits, and otherwise on a checkerboard."""

import json
import sys
from typing import Any

Cell = tuple[int, int]


def name(cell: Cell) -> str:
    return f"{'ABCDEFGHIJK'[cell[0]]}{cell[1] + 1}"


def place(question: dict[str, Any]) -> list[str]:
    """Fills the rows from the top. That is enough unless the board is crowded."""
    columns = question.get("columns", 10)
    gap = 0 if question.get("touch", question["rules"] != "sea") else 1
    used = dict.fromkeys(range(0, question.get("rows", 10), 1 + gap), 0)
    fleet = []
    for ship in question["ships"]:
        y = min(used, key=lambda row: used[row] + ship["length"] > columns)
        fleet.append(f"{ship['kind']}-{name((used[y], y))}-H")
        used[y] += ship["length"] + gap
    return fleet


def aim(question: dict[str, Any]) -> str:
    columns, rows = question.get("columns", 10), question.get("rows", 10)
    cells = [(x, y) for y in range(rows) for x in range(columns)]
    results = {shot["at"]: shot["result"] for shot in question["shots"]}
    hits = [cell for cell in cells if results.get(name(cell)) == "hit"]
    # In a salvo, the shots that are already aimed have no reply yet.
    taken = {*results, *question.get("aimed", [])}

    def promise(cell: Cell) -> tuple[bool, bool]:
        x, y = cell
        return any(abs(x - a) + abs(y - b) == 1 for a, b in hits), (x + y) % 2 == 0

    return name(max((cell for cell in cells if name(cell) not in taken), key=promise))


for line in sys.stdin:
    question = json.loads(line)
    if question["ask"] == "place":
        answer: dict[str, Any] = {"fleet": place(question)}
    else:
        answer = {"at": aim(question)}
    print(json.dumps(answer), flush=True)
