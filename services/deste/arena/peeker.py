"""The expert's search with every hand open: a ceiling to measure against, for the arena alone."""

from deste.arena.game import Entrant, Turn
from deste.domain.commands import Move

PEEKERS: dict[str, Entrant] = {}


def peek(turn: Turn) -> Move:
    return PEEKERS[turn.game.game](turn)
