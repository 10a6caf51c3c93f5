"""A bot for Sanban: it reads one JSON state a line, and answers each with a move."""

import json
import random
import sys
from typing import Any


def choose(state: dict[str, Any]) -> str:
    """In Othello, take a corner if there is one. Otherwise play anything legal."""
    legal: list[str] = state["legal"]
    if state["game"] == "othello":
        size = state["size"]
        right = "abcdefghij"[size - 1]
        corners = {"a1", f"a{size}", f"{right}1", f"{right}{size}"}
        legal = [move for move in legal if move in corners] or legal
    return random.choice(legal)


for line in sys.stdin:
    # Standard output is for moves only. Debug with print(..., file=sys.stderr).
    print(choose(json.loads(line)), flush=True)
