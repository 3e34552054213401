"""Heuristics for Pişti. The app has a copy, which must choose the very same moves."""

from collections.abc import Sequence

from deste.ai.dice import Dice
from deste.domain.cards import JACK, Card, Cards
from deste.domain.commands import Level, Move, Play
from deste.domain.public import PublicEvent
from deste.domain.view import View
from deste.games.pisti.rules.laws import POINTS, points
from deste.games.pisti.rules.public import PistiTable

_MATCH, _JACK_TAKES = 2000, 1000


def choose(level: Level, view: View, events: Sequence[PublicEvent], dice: Dice) -> Move:
    table = view.table
    assert isinstance(table, PistiTable)
    if level == "easy":
        return Play(dice.best(view.hand, lambda card: _to_a_beginner(card, table)))
    known = [card[0] for card in (*table.seen, *table.face_down_taken, *view.hand)]
    return Play(dice.best(view.hand, lambda card: _to_a_regular(card, view.hand, table, known)))


def _to_a_beginner(card: Card, table: PistiTable) -> int:
    """Takes whatever can be taken, spends a Jack on any pile, and counts no cards."""
    if table.pile and card[0] == table.pile[-1][0]:
        return _MATCH
    if card[0] == JACK:
        return _JACK_TAKES if table.pile else -_JACK_TAKES
    return 0


def _to_a_regular(card: Card, hand: Cards, table: PistiTable, known: list[str]) -> int:
    """Saves a Jack for a pile worth having, and lays the card least likely to be matched."""
    size, shown = len(table.pile) + table.face_down, points(table.pile)
    if table.pile and card[0] == table.pile[-1][0]:
        return _MATCH + POINTS[card]
    if card[0] == JACK:
        return _JACK_TAKES if size >= 3 or shown else -_JACK_TAKES
    unseen = 4 - known.count(card[0])
    twins = sum(held[0] == card[0] for held in hand) - 1
    at_stake = 7 + 7 * (shown + POINTS[card]) + size if size else 40 + 4 * POINTS[card]
    # A card that can hardly be matched is best kept for an empty table, where a pişti threatens.
    kept = 4 * max(0, 2 - unseen) if size and not twins else 0
    return 16 * twins - unseen * at_stake - POINTS[card] - kept
