"""Turns the record of a game played on a device into events for the log."""

from datetime import UTC, datetime
from itertools import accumulate
from typing import get_args

from msgspec.structs import fields, replace

from deste.domain import events as e
from deste.domain.commands import Level
from deste.event import Entry
from deste.records.computer import ComputerCheck
from deste.records.errors import Unsound
from deste.records.record import Record, entries_of
from deste.records.verify import prove

LEVELS = get_args(Level)
LONGEST_ENGINE = 64

_EARLIEST = int(datetime(2025, 1, 1, tzinfo=UTC).timestamp()) * 1000


def admit(record: Record, player: e.Human, now: int, *, searches: bool = True) -> list[Entry]:
    """The game's entries, with `player` in the one person's seat. Raises Unsound.

    Without `searches`, the moves that take a search are left for the caller to check.
    """
    _require_offline(record)
    game = prove(record, ComputerCheck(searches=searches))
    first, *rest = entries = list(entries_of(record))
    for entry in rest:
        move = entry.event
        engine = move.engine if isinstance(move, e.MoveMade) else None
        if engine and len(engine) > LONGEST_ENGINE:
            raise Unsound("misshapen", "the name of its `engine` is too long.", entry.seq)
    seats = tuple(player if isinstance(seat, e.Human) else seat for seat in game.seats)
    created = replace(first.event, options=game.options, seats=seats, secret=record.secret)
    events = [created, *(entry.event for entry in rest)]
    times = _plausible([entry.at for entry in entries], now)
    return [Entry(seq, *pair) for seq, pair in enumerate(zip(times, events, strict=True), 1)]


def _require_offline(record: Record) -> None:
    created = next((entry.event for entry in entries_of(record)), None)
    if not isinstance(created, e.GameCreated) or not created.offline:
        raise Unsound("not_offline", "only a game created `offline` can be uploaded.", 1)
    if created.id != "0" + created.commitment[:19]:
        detail = "an offline game's id is `0` and the first 19 digits of its commitment."
        raise Unsound("not_offline", detail, 1)
    bots = sum(isinstance(seat, e.Bot) and seat.level in LEVELS for seat in created.seats)
    if bots != len(created.seats) - 1 or created.clock is not None:
        detail = "an offline game is one person against the computer, with no turn clock."
        raise Unsound("not_offline", detail, 1)
    if settings := _server_settings(created):
        raise Unsound("not_offline", f"only a game on a server may set `{settings[0]}`.", 1)


def _server_settings(created: e.GameCreated) -> list[str]:
    """Any optional field but these two is one that only a server can vouch for."""
    return [
        field.name
        for field in fields(created)
        if field.name not in ("secret", "offline")
        and not field.required
        and getattr(created, field.name) != field.default
    ]


def _plausible(times: list[int], now: int) -> list[int]:
    """A device's times, in order and in the past. Results count in the order of their ends."""
    ordered = list(accumulate(times, max))
    if not _EARLIEST <= ordered[-1] <= now:
        ordered = [at + now - ordered[-1] for at in ordered]
    return [max(at, _EARLIEST) for at in ordered]
