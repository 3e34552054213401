"""Counts the takes that earned a bonus, such as a pişti."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from deste.domain.events import CardsTaken
from deste.event import Entry


class Bonuses(Struct, frozen=True):
    """Takes that earned a bonus in one game: in Pişti, piştis. A partner's are not counted."""

    made: Annotated[int, Meta(description="Those made from your seat.")]
    given: Annotated[int, Meta(description="Those made on the card that you had just played.")]


def counted(earlier: tuple[int, ...], seats: int, entries: Sequence[Entry]) -> tuple[int, ...]:
    """How many each seat has made, or nothing if there are none."""
    counts = list(earlier or [0] * seats)
    for entry in entries:
        if isinstance(entry.event, CardsTaken) and entry.event.bonus:
            counts[entry.event.seat] += 1
    return tuple(counts) if any(counts) else ()


def of_seat(counts: tuple[int, ...], seat: int) -> Bonuses:
    """A seat can only give one to the seat that plays next."""
    return Bonuses(counts[seat], counts[(seat + 1) % len(counts)]) if counts else Bonuses(0, 0)
