"""A card is two characters, rank then suit: `TD` is the ten of diamonds."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JACK = "J"

Card = Annotated[str, Meta(pattern="^[A2-9TJQK][CDHS]$", max_length=2)]
Cards = tuple[Card, ...]
Colour = Literal["red", "black"]

DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

T = TypeVar("T")


def colour(card: Card) -> Colour:
    return "red" if card[1] in "DH" else "black"


def other(than: Colour) -> Colour:
    return "black" if than == "red" else "red"


def without(cards: Cards, card: Card) -> Cards:
    rest = list(cards)
    rest.remove(card)
    return tuple(rest)


def put(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    """`items` with one place changed."""
    changed = list(items)
    changed[at] = item
    return tuple(changed)
