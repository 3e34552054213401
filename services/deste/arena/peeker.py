"""The expert's search with every hand open: a ceiling to measure against, for the arena alone."""

from deste.ai.dice import Dice
from deste.arena.game import Turn
from deste.domain.commands import Move
from deste.games.piles.bots import search as piles
from deste.games.piles.rules.state import Piles
from deste.games.pisti.bots import search as pisti


def peek(turn: Turn) -> Move:
    """It sees the cards that have been dealt, but not the stock's order or forfeits to come."""
    table, dice = turn.game.table, Dice(turn.seed)
    assert table is not None
    if isinstance(table, Piles):
        forfeits = [[card for by, card in table.forfeits if by == seat] for seat in range(4)]
        castle = piles.Analysis(turn.view, turn.events, dice).suppose(table.hands, forfeits)
        return castle.best(piles.TURNS["expert"])
    pile = pisti.Analysis(turn.view, turn.events, dice).suppose(table.hands, table.face_down)
    return pile.best(pisti.TRIES["expert"])
