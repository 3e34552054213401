"""People who stop playing: when they count as away, how they come back, and who may claim."""

from collections.abc import Sequence

from deste.domain import events as e
from deste.domain.state import Game
from deste.errors import Illegal
from deste.event import Entry, Event

ABSENCE_EVENTS = (e.PlayerAway, e.PlayerReturned)
"""They raise a game's version, but change no move that is open to anybody."""

_TIMEOUT = "timeout".ljust(64, ".")


def timeout_command_id(game: Game) -> str:
    """Marks a missed turn. The first release marked none, so its missed turns don't count.

    It is longer than any id that a client may send.
    """
    return f"{_TIMEOUT}{game.version}"


def is_timeout(entry: Entry) -> bool:
    return len(entry.command_id) > len(_TIMEOUT) and entry.command_id.startswith(_TIMEOUT)


def last_turn_if_missed(entries: Sequence[Entry], seat: int) -> Entry | None:
    """This seat's latest move, if the computer made it and the person has not returned since."""
    for entry in reversed(entries):
        event = entry.event
        if isinstance(event, e.MoveMade | e.PlayerReturned) and event.seat == seat:
            return entry if isinstance(event, e.MoveMade) and event.engine else None
    return None


def mark_away(game: Game, seat: int) -> list[Event]:
    if seat != game.turn or seat in game.away or (game.clock is None and len(game.people) < 2):
        raise Illegal("not_awaited", f"The table is not waiting for seat {seat}.")
    return [e.PlayerAway(seat)]


def come_back(game: Game, seat: int) -> list[Event]:
    if not can_come_back(game, seat):
        raise Illegal("not_away", f"The computer is not playing for seat {seat}.")
    return [e.PlayerReturned(seat)]


def can_come_back(game: Game, seat: int) -> bool:
    """With no clock only a move will do, or a player could keep the others waiting for ever."""
    return seat in game.away and game.clock is not None and game.result is None


def require_claimable(game: Game, seat: int) -> None:
    if seat in game.away:
        raise Illegal("cannot_claim", "You count as away yourself. Come back to the game first.")
    if all(other % 2 == seat % 2 for other in game.away):
        wait = "missed two turns in a row" if game.clock else "not moved for three days"
        raise Illegal("cannot_claim", f"You can claim only while an opponent has {wait}.")
