"""What a finished game counts as for each seat."""

from collections.abc import Iterable, Set
from typing import Literal

from deste.domain.events import PlayerResigned
from deste.domain.state import Game
from deste.event import Entry

Outcome = Literal["won", "drawn", "lost"]

ERASURE_COMMAND_ID = "erasure".ljust(65, ".")
"""The `command_id` of an entry that an erasure caused. It is longer than any client may send."""


def outcome(game: Game, seat: int, erased: Set[int] = frozenset()) -> Outcome | None:
    """None if the game is not over, or counts for nothing for this seat.

    That is so for a partner who stayed, in a game that was lost because the other one left.
    `erased` is `erased_seats` of the game's entries. A snapshot keeps it in its marks.
    """
    if game.result is None or game.result.reason == "called_off":
        return None
    if game.result.winner is None:
        return "drawn"
    if game.result.winner == seat % 2:
        return "won"
    # On a clock the computer plays for an absent partner, so nobody has to resign to get away.
    forced = game.result.reason == "claimed" or game.clock is None
    left = {it for it in (*erased, *(game.away if forced else ())) if it % 2 == seat % 2}
    return None if left and seat not in left else "lost"


def erased_seats(entries: Iterable[Entry]) -> frozenset[int]:
    """The seats that resigned only because their player was erased."""
    return frozenset(
        entry.event.seat
        for entry in entries
        if isinstance(entry.event, PlayerResigned) and entry.command_id == ERASURE_COMMAND_ID
    )
