"""A finished game with nothing hidden."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from deste.rules import events as e
from deste.rules.game import Game
from deste.rules.seen import Options, Result, SeatSeen
from deste.rules.sight import moment, see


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


def export(game: Game, entries: Sequence[e.Entry]) -> Record:
    if game.result is None:
        raise ValueError("A game has no record until it is over")
    return Record(
        format="deste-record",
        format_version=1,
        id=game.id,
        game=game.game,
        options=game.options,
        seats=see(game, None).seats,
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


def _shareable(event: e.Event) -> e.Event:
    """Records get passed around, so they name no player's id. The secret stands once, on top."""
    match event:
        case e.GameCreated():
            seats = tuple(e.Human(s.name) if isinstance(s, e.Human) else s for s in event.seats)
            return replace(event, seats=seats, secret="", invite=None)
        case e.SeatTaken():
            return replace(event, player="")
    return event
