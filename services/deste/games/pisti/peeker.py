"""The arena's expert with every hand open. It reads hidden state, so it is not in `bots/`."""

from deste.ai.dice import Dice
from deste.arena.game import Turn
from deste.domain.commands import Move
from deste.games.pisti.rules.state import Pisti


def peek(turn: Turn) -> Move:
    """It sees the cards that have been dealt, but not the stock's order."""
    from deste.games.pisti.bots.search import TRIES, Analysis

    table = turn.game.table
    assert isinstance(table, Pisti)
    analysis = Analysis(turn.view, turn.events, Dice(turn.seed))
    return analysis.suppose(table.hands, table.face_down).best(TRIES["expert"])
