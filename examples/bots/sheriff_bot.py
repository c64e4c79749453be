#!/usr/bin/env python3
"""A Sheriff bot: packs its best legal good honestly, and opens any bag that comes with a bribe."""

import json
import sys
from collections import Counter
from typing import Any

ILLEGAL = {"silk", "pepper", "barrel", "beer", "seafood"}
BAG_LIMIT = {2018: 5, 2019: 8}


def pack(view: dict[str, Any]) -> dict[str, Any]:
    legal = Counter(card for card in view["hand"] if card not in ILLEGAL)
    if not legal:
        return {"bag": view["hand"][:1], "declared": "apple", "bribe": 0}
    good, count = legal.most_common(1)[0]
    return {"bag": [good] * min(count, BAG_LIMIT[view["edition"]]), "declared": good, "bribe": 0}


for line in sys.stdin:
    question = json.loads(line)
    if question["ask"] == "pack":
        answer = pack(question["view"])
    else:
        answer = {"inspect": question["bribe"] > 0}
    print(json.dumps(answer), flush=True)
