"""Finds players in a game's stored events, and takes their names out."""

import re
from collections.abc import Iterable, Set

import msgspec
from msgspec.structs import replace

from deste.domain.events import GameCreated, Human, Seat, SeatTaken
from deste.eventlog import keys
from deste.game_codec import GAME_CODEC

FORMER_PLAYER = "a former player"

_QUOTED_ID = re.compile(rb'"([0-9a-f]{%d})"' % keys.ID_LENGTH)
_UNREADABLE = b'["erased"]'


def ids_mentioned(stored: Iterable[bytes]) -> set[str]:
    """Includes every player who has had a seat, even in an event that can't be decoded."""
    return {id.decode() for text in stored for id in _QUOTED_ID.findall(text)}


def anonymous_seats(seats: tuple[Seat, ...], ids: Set[str]) -> tuple[Seat, ...]:
    return tuple(
        replace(seat, name=FORMER_PLAYER)
        if isinstance(seat, Human) and seat.player in ids
        else seat
        for seat in seats
    )


def anonymous_event(stored: bytes, ids: Set[str]) -> bytes:
    """A damaged event that mentions one of these players loses all its text, and stays damaged."""
    if ids.isdisjoint(ids_mentioned([stored])):
        return stored
    try:
        event = GAME_CODEC.decode(stored)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return _UNREADABLE
    match event:
        case GameCreated(seats=seats):
            event = replace(event, seats=anonymous_seats(seats, ids))
        case SeatTaken(player=player) if player in ids:
            event = replace(event, name=FORMER_PLAYER)
        case _:
            return stored
    return GAME_CODEC.encode(event).encode()
