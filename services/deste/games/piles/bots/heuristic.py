"""Heuristics for Piles. The app has a copy, which must choose the very same moves."""

from collections.abc import Sequence

from deste.ai.dice import Dice
from deste.domain.cards import Card, Colour, colour, other
from deste.domain.commands import Level, Move, Play, Skip
from deste.domain.public import PublicEvent
from deste.domain.view import View
from deste.games.piles.rules.laws import PILES, POINTS, RANK, points, value
from deste.games.piles.rules.public import PilesTable

# Chances are counted in sixteenths.
_SURE = 16


def choose(level: Level, view: View, events: Sequence[PublicEvent], dice: Dice) -> Move:
    if level == "easy":
        return _as_a_beginner(view, dice)
    worths = weigh(view)
    return dice.best(view.legal, worths.__getitem__)


def _as_a_beginner(view: View, dice: Dice) -> Move:
    """Grabs the best pile that it notices, with no regard to keeping it, or else skips."""
    table = view.table
    assert isinstance(table, PilesTable) and view.you is not None
    ours = table.colours[view.you % 2] if table.colours else None
    noticed = dice.below(1 << PILES) | dice.below(1 << PILES)

    def grabbed(move: Move) -> int:
        if not isinstance(move, Play) or move.pile is None:
            return 0
        pile, laid = table.castle[move.pile], colour(move.card)
        if not noticed >> move.pile & 1 or laid == colour(pile[-1]) or ours == other(laid):
            return -1
        return sum(POINTS[card] for card in pile)

    return dice.best(view.legal, grabbed)


def weigh(view: View) -> dict[Move, int]:
    """Each legal move's gain, less what its card was worth in the hand."""
    table = view.table
    assert isinstance(table, PilesTable) and view.you is not None
    tops = [pile[-1] for pile in table.castle]
    later = len(view.hand) - 1
    stakes = [{"red": points(pile, "red"), "black": points(pile, "black")} for pile in table.castle]
    worths: dict[Move, int] = {}
    for move in view.legal:
        if isinstance(move, Play) and move.pile is not None:
            card, at = move.card, move.pile
            ours = table.colours[view.you % 2] if table.colours else colour(card)
            won, lost = stakes[at][ours], stakes[at][other(ours)]
            before = _prospect(won, lost, colour(tops[at]) == ours, table.values[at])
            if colour(card) == ours:
                after = _prospect(won, lost + POINTS[card], True, value(card, at, tops))
            else:
                after = _prospect(won + POINTS[card], lost, False, value(card, at, tops))
            worths[move] = after - before - _in_hand(card, ours, later)
    worths[Skip()] = 0
    if table.colours:
        ours = table.colours[view.you % 2]
        kept = sum(_in_hand(card, ours, later) for card in view.hand)
        worths[Skip()] = (_SURE * points(view.hand, ours) - kept) // len(view.hand)
    return worths


def _prospect(won: int, lost: int, ours: bool, top_value: int) -> int:
    """A pile's likely margin: the higher its top card's value, the safer its holder."""
    holds = min(_SURE, 9 + top_value)
    chance = holds if ours else _SURE - holds
    return won * chance - lost * (_SURE - chance)


def _in_hand(card: Card, ours: Colour, later: int) -> int:
    """The other colour scores if forfeited; a high card of our own can take a pile later."""
    if not later:
        return 0
    if colour(card) != ours:
        return 11 * POINTS[card]
    return 3 * max(0, RANK[card] - 6) * min(later, 5)
