"""Battleship, Sheriff of Nottingham and Mined-Out, as learning environments and as game objects.

Importing this package registers `parlour/Battleship-v0`, `parlour/Sheriff-v0` and
`parlour/MinedOut-v0` with Gymnasium.
"""

from parlour import battleship, minedout, sheriff
from parlour._evaluate import Baseline, Estimate, Evaluation, evaluate
from parlour._game import Outcome
from parlour._native import IllegalMove, __version__
from parlour._registry import register_all

__all__ = [
    "Baseline",
    "Estimate",
    "Evaluation",
    "IllegalMove",
    "Outcome",
    "__version__",
    "battleship",
    "evaluate",
    "minedout",
    "sheriff",
]

register_all()
