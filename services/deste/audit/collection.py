"""All of one player's finished games, as one file."""

import asyncio
from collections.abc import AsyncIterator, Sequence

import msgspec

from deste.audit.record import export
from deste.errors import Damaged
from deste.log.streams import Streams
from deste.projections import shelves
from deste.rules.catalogue import GAMES
from deste.story import Story

_AT_ONCE = 10


async def all_records(streams: Streams, players: Sequence[str]) -> AsyncIterator[bytes]:
    """A JSON list with one record to a line, so that a download that breaks off is not JSON.

    A damaged game stands at the end, as an error in place of its record.
    """
    finished = [shelf for shelf in shelves.SHELVES if shelf != "active"]
    damaged: list[Damaged] = []
    before, comma = None, b"\n"
    yield b"["
    while labels := await shelves.page(
        streams.store, players, [*GAMES], finished, before, _AT_ONCE
    ):
        before = labels[-1]
        for line in await asyncio.gather(*(_line(streams, it, players, damaged) for it in labels)):
            if line:
                yield comma + line
                comma = b",\n"
    for damage in damaged:
        yield comma + msgspec.json.encode({"code": damage.code, "detail": damage.detail})
        comma = b",\n"
    yield b"\n]\n"


async def _line(
    streams: Streams, label: str, players: Sequence[str], damaged: list[Damaged]
) -> bytes:
    id = shelves.id_on(label)
    try:
        entries = await streams.read(id)
        game = Story(id, entries).game if entries else None
    except Damaged as damage:
        damaged.append(damage)
        return b""
    # A shelf is only a projection. The log says whose game it is, and whether it is over.
    if game is None or game.result is None or game.seat_of(players) is None:
        return b""
    return msgspec.json.encode(export(game, entries))
