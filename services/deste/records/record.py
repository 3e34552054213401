"""A finished game with nothing hidden."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from deste.domain import events as e
from deste.domain import unions
from deste.domain.public import Options, Result, SeatSeen, Signature
from deste.domain.redact import EPOCH, MILLISECOND, moment, redact
from deste.domain.state import Game
from deste.event import Entry, Event
from deste.records.errors import Unsound

FORMAT: Final = "deste-record"
FORMAT_VERSION = 1


class Record(Struct, frozen=True):
    """`cuts` are in seat order. `events` are the log's, with their `seq` and `at`."""

    format: Literal["deste-record"]
    format_version: int
    id: str
    game: str
    options: Options
    seats: tuple[SeatSeen, ...]
    commitment: str
    secret: str
    cuts: tuple[str, ...]
    events: list[dict[str, Any]]
    result: Result
    signature: Signature | UnsetType = UNSET


class Stamp(Struct, frozen=True):
    seq: int
    at: Annotated[datetime, Meta(tz=True)]


def export(game: Game, entries: Sequence[Entry]) -> Record:
    if game.result is None:
        raise ValueError("A game has no record until it is over")
    return Record(
        format=FORMAT,
        format_version=FORMAT_VERSION,
        id=game.id,
        game=game.game,
        options=game.options,
        seats=redact(game, None).seats,
        commitment=game.commitment,
        secret=game.secret,
        cuts=tuple(filter(None, game.cuts)),
        events=[
            {"seq": entry.seq, "at": moment(entry.at)}
            | msgspec.to_builtins(_shareable(entry.event))
            for entry in entries
        ],
        result=game.result,
    )


def entries_of(record: Record) -> Iterator[Entry]:
    """Lazy, so that a misshapen event doesn't hide an earlier fault. Raises Unsound."""
    for place, written in enumerate(record.events, 1):
        try:
            stamp, event = msgspec.convert(written, Stamp), msgspec.convert(written, unions.Event)
        except msgspec.ValidationError as error:
            detail = f"this is no event of the game. {str(error)[:200]}."
            raise Unsound("misshapen", detail, place) from error
        yield Entry(stamp.seq, (stamp.at - EPOCH) // MILLISECOND, event)


def _shareable(event: Event) -> Event:
    """Records are shared, so they name no player's id. The secret stands once, on top."""
    match event:
        case e.GameCreated():
            seats = tuple(
                replace(s, player="") if isinstance(s, e.Human) else s for s in event.seats
            )
            return replace(event, seats=seats, secret="", invite=None)
        case e.SeatTaken():
            return replace(event, player="")
    return event
