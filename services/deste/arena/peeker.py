"""The expert's search with every hand open: a ceiling to measure against, for the arena alone."""

from deste.ai.dice import Dice
from deste.ai.piles import search as piles
from deste.ai.pisti import search as pisti
from deste.arena.bout import Turn
from deste.rules.commands import Move
from deste.rules.piles.state import Piles


def peek(turn: Turn) -> Move:
    """It sees the cards that have been dealt, but not the stock's order or forfeits to come."""
    table, dice = turn.game.table, Dice(turn.seed)
    assert table is not None
    if isinstance(table, Piles):
        forfeits = [[card for by, card in table.forfeits if by == seat] for seat in range(4)]
        castle = piles.Thought(turn.view, turn.events, dice).suppose(table.hands, forfeits)
        return castle.best(piles.TURNS["expert"])
    pile = pisti.Thought(turn.view, turn.events, dice).suppose(table.hands, table.face_down)
    return pile.best(pisti.TRIES["expert"])
