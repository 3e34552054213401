"""What a record shows of people who were away. That time passed is only the server's word."""

from collections.abc import Iterator, Sequence

from deste.domain import events as e
from deste.domain.absence import last_turn_if_missed
from deste.domain.state import Game
from deste.event import Entry
from deste.records.errors import Unsound


def require_missed_turn(earlier: Sequence[Entry], entry: Entry, game: Game) -> None:
    """On a clock, somebody is away only at the second of two missed turns."""
    event = entry.event
    if not isinstance(event, e.PlayerAway) or game.clock is None:
        return
    if not last_turn_if_missed(earlier, event.seat):
        detail = f"seat {event.seat} is marked as away without having missed the turn before."
        raise Unsound("illegal", detail, entry.seq)


def unproved(entries: Sequence[Entry], game: Game) -> Iterator[str]:
    absence = "really ran out of time" if game.clock else "really made no move for three days"
    for seat in sorted({it.event.seat for it in entries if isinstance(it.event, e.PlayerAway)}):
        yield f"that seat {seat} {absence}, which is the server's word"
