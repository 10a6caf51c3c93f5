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
        corners = {f"{x}{y}" for x in ("a", chr(ord("a") + size - 1)) for y in (1, size)}
        legal = [move for move in legal if move in corners] or legal
    return random.choice(legal)


for line in sys.stdin:
    # Standard output is for moves only. Debug with print(..., file=sys.stderr).
    print(choose(json.loads(line)), flush=True)
