"""The arena's expert with every hand open. It reads hidden state, so it is not in `bots/`."""

from deste.ai.dice import Dice
from deste.arena.game import Turn
from deste.domain.commands import Move
from deste.games.piles.rules.state import Piles


def peek(turn: Turn) -> Move:
    """It sees the hands and the cards forfeited so far, but not the forfeits to come."""
    from deste.games.piles.bots.search import TURNS, Analysis

    table = turn.game.table
    assert isinstance(table, Piles)
    forfeits = [[card for by, card in table.forfeits if by == seat] for seat in range(4)]
    analysis = Analysis(turn.view, turn.events, Dice(turn.seed))
    return analysis.suppose(table.hands, forfeits).best(TURNS["expert"])
