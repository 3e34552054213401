"""The parts of Pişti that need no hidden card."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from deste.domain.cards import DECK, JACK, Card

HAND = 4
FACE_DOWN = 3
MAJORITY = 3

POINTS = {card: int(card[0] in "AJ") for card in DECK} | {"2C": 2, "TD": 3}


class PistiOptions(Struct, frozen=True, forbid_unknown_fields=True):
    target: Literal[101, 151] | None = None
    last_card_pisti: bool = True
    jack_up: Literal["stays", "buried"] = "stays"


def takes(card: Card, pile: Sequence[Card]) -> bool:
    """A Jack takes any pile; another card takes one topped by its own rank."""
    return bool(pile) and card[0] in (JACK, pile[-1][0])


def bonus(card: Card, pile: Sequence[Card]) -> int:
    """A pişti is a lone card taken by its own rank. `pile` includes any face-down cards."""
    if len(pile) != 1 or card[0] != pile[0][0]:
        return 0
    return 20 if card[0] == JACK else 10


def points(cards: Iterable[Card]) -> int:
    return sum(map(POINTS.__getitem__, cards))
