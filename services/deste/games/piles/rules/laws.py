"""The parts of Piles that need no hidden card."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from deste.domain.cards import DECK, RANKS, Card, Colour, colour

SEATS = 4
HAND = 10
ROWS, COLUMNS = 3, 4
PILES = ROWS * COLUMNS

NEIGHBOURS = tuple(
    tuple(
        near
        for near in range(PILES)
        if abs(near // COLUMNS - pile // COLUMNS) + abs(near % COLUMNS - pile % COLUMNS) == 1
    )
    for pile in range(PILES)
)
RANK = {card: RANKS.index(card[0]) + 1 for card in DECK}
POINTS = {card: {"A": 9, "K": 4, "Q": 3, "J": 2}.get(card[0], 1) for card in DECK}
_SIGN = {card: 1 if colour(card) == "red" else -1 for card in DECK}


class PilesOptions(Struct, frozen=True, forbid_unknown_fields=True):
    cover: Literal["value", "rank"] = "value"


def value(card: Card, pile: int, tops: Sequence[Card]) -> int:
    """Its rank, plus one for each neighbour of its colour, minus one for each of the other."""
    return RANK[card] + _SIGN[card] * sum([_SIGN[tops[near]] for near in NEIGHBOURS[pile]])


def strength(card: Card, pile: int, tops: Sequence[Card], cover: object) -> int:
    """What a card counts when it tries to cover the other colour."""
    return RANK[card] if cover == "rank" else value(card, pile, tops)


def may_cover(card: Card, pile: int, tops: Sequence[Card], cover: object) -> bool:
    top = tops[pile]
    return _SIGN[card] == _SIGN[top] or strength(card, pile, tops, cover) > value(top, pile, tops)


def points(cards: Iterable[Card], team: Colour) -> int:
    """A team scores only the cards of the other colour."""
    return sum([POINTS[card] for card in cards if colour(card) != team])


def castle_points(castle: Iterable[Sequence[Card]], team: Colour) -> int:
    return sum([points(pile, team) for pile in castle if colour(pile[-1]) == team])
