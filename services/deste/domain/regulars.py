"""The characters who sit in the computer's seats.

Who sits where follows from a game's id and seats, so no event or record holds it. A level's two
regulars play alike. `web/src/domain/cast.ts` is the app's copy.
"""

from collections.abc import Sequence
from typing import Literal

from deste.domain.commands import Level
from deste.domain.events import Bot, Seat
from deste.errors import Malformed

Regular = Literal["ece", "nuri", "naz", "sami", "eleni", "riza", "cemil", "leman"]

REGULARS: dict[Level, tuple[Regular, Regular]] = {
    "easy": ("ece", "nuri"),
    "medium": ("naz", "sami"),
    "hard": ("eleni", "riza"),
    "expert": ("cemil", "leman"),
}


def opponents(id: str, seats: Sequence[Seat]) -> dict[int, Regular]:
    """Those who play against the only person at a table, by seat and in the order of play.

    The id's last bit picks which of a level's two sits first. Empty at a table for several people.
    """
    people = [at for at, seat in enumerate(seats) if not isinstance(seat, Bot)]
    found: dict[int, Regular] = {}
    if len(people) == 1:
        for step in range(1, len(seats), 2):
            at = (people[0] + step) % len(seats)
            if isinstance(seat := seats[at], Bot):
                pair, first = REGULARS[seat.level], int(id[-1], 16) % 2
                found[at] = pair[first ^ (pair[first] in found.values())]
    return found


def twin_id(id: str) -> str:
    """The id that differs in its last bit, and so seats the other of each level's two first."""
    return f"{id[:-1]}{int(id[-1], 16) ^ 1:x}"


def id_seating(regular: Regular, id: str, seats: Sequence[Seat]) -> str:
    """This id or its twin: the one that puts `regular` in the seat after the person's."""
    for candidate in (id, twin_id(id)):
        if regular == next(iter(opponents(candidate, seats).values()), None):
            return candidate
    level = next(level for level, pair in REGULARS.items() if regular in pair)
    raise Malformed(
        f'`regular` {regular} needs "bot:{level}" in the seat after yours, and no "open" seat.'
    )
