"""English for cards and counts, and each reason's sentence by its code."""

from collections.abc import Callable

from deste.domain.cards import RANKS, SUITS, Card

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = dict(zip(RANKS, ("Ace", *NUMBERS[2:], "Jack", "Queen", "King"), strict=True))
_SUITS = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))


def face(rank: str) -> str:
    return rank if rank.isdigit() else "10" if rank == "T" else _RANKS[rank]


def card_name(card: Card) -> str:
    return f"{face(card[0])} of {_SUITS[card[1]]}"


def counted(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"


def of_rank(number: int, rank: str) -> str:
    plural = "" if number == 1 else "es" if rank == "6" else "s"
    return f"{NUMBERS[number]} {_RANKS[rank]}{plural}"


def are(number: int) -> str:
    return "is" if number == 1 else "are"


SENTENCES: dict[str, Callable[..., str]] = {
    "searched": lambda: (
        "No rule of thumb settles this one. It did best when the coach played the game out."
    ),
}
"""Each game adds its own when it is registered."""
