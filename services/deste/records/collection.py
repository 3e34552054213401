"""All of one player's finished games, as one file."""

import asyncio
from collections.abc import AsyncIterator, Sequence

import msgspec

from deste.domain.rules import GAMES
from deste.errors import Damaged
from deste.eventlog.key_pairs import KeysMade
from deste.eventlog.streams import Streams
from deste.history import GameHistory
from deste.projections import game_lists
from deste.records.record import export
from deste.records.signing import SigningKey, signed

_BATCH_SIZE = 10


async def all_records(streams: Streams, players: Sequence[str]) -> AsyncIterator[bytes]:
    """A JSON list with one record to a line, so that a download that breaks off is not JSON.

    A damaged game stands at the end, as an error in place of its record.
    """
    finished = [name for name in game_lists.LIST_NAMES if name != "active"]
    damaged: list[Damaged] = []
    before, comma = None, b"\n"
    keys = await SigningKey(streams.store).keys()
    yield b"["
    while labels := await game_lists.page(
        streams.store, players, [*GAMES], finished, before, _BATCH_SIZE
    ):
        before = labels[-1]
        lines = (_line(streams, it, players, keys, damaged) for it in labels)
        for line in await asyncio.gather(*lines):
            if line:
                yield comma + line
                comma = b",\n"
    for damage in damaged:
        yield comma + msgspec.json.encode({"code": damage.code, "detail": damage.detail})
        comma = b",\n"
    yield b"\n]\n"


async def _line(
    streams: Streams, label: str, players: Sequence[str], keys: KeysMade, damaged: list[Damaged]
) -> bytes:
    id = game_lists.id_in(label)
    try:
        entries = await streams.read(id)
        game = GameHistory(id, entries).game if entries else None
    except Damaged as damage:
        damaged.append(damage)
        return b""
    # A game list is only a projection. The log says whose game it is, and whether it is over.
    if game is None or game.result is None or game.seat_of(players) is None:
        return b""
    return msgspec.json.encode(await asyncio.to_thread(signed, export(game, entries), keys))
