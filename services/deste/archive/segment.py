"""A segment: a file of finished games, which is never changed once it is written.

It is gzipped JSON lines: a table of contents, and then a line for each game. Each line is a gzip
member of its own, with its own CRC-32, so that one game can be read and checked alone.
"""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from deste.archive.errors import ArchiveError
from deste.stored_names import anonymous_event, ids_mentioned

FORMAT, FORMAT_VERSION = "deste-segment", 1
SUFFIX = ".jsonl.gz"

Row = tuple[Raw, int, str]
"""An event as Redis held it, its time, and its command's id."""

_GZIP, _GZIP_START = 31, b"\x1f\x8b\x08"


class Item(Struct, frozen=True, array_like=True):
    """A game in the table of contents. `players` is for erasures, which then read only that."""

    id: str
    events: int
    length: int
    players: list[str]


class Member(NamedTuple):
    item: Item
    data: bytes


class _Contents(Struct):
    format: str
    format_version: int
    games: list[Item]


class _Game(Struct):
    id: str
    events: list[Row]


_decode_contents = msgspec.json.Decoder(_Contents).decode
_decode_game = msgspec.json.Decoder(_Game).decode


def member(id: str, rows: Sequence[Row]) -> Member:
    line = msgspec.json.encode(_Game(id, list(rows))) + b"\n"
    data = zlib.compress(line, wbits=_GZIP)
    return Member(Item(id, len(rows), len(data), sorted(ids_mentioned([line]) - {id})), data)


def rows_in(data: bytes, id: str, where: str) -> list[Row]:
    try:
        game = _decode_game(zlib.decompress(data, _GZIP))
    except (zlib.error, ValueError, msgspec.DecodeError) as error:
        raise ArchiveError("corrupt", f"{where} is corrupt at game {id} ({error})") from error
    if game.id != id:
        raise ArchiveError("corrupt", f"{where} has another game in the place of {id}")
    return game.events


def anonymous(rows: list[Row], erased: Set[str]) -> list[Row]:
    if not erased or erased.isdisjoint(ids_mentioned([b"".join(row[0] for row in rows)])):
        return rows
    return [(Raw(anonymous_event(bytes(event), erased)), at, by) for event, at, by in rows]


def pack(members: Sequence[Member]) -> tuple[bytes, int]:
    """The file, and the length of its table of contents."""
    contents = _Contents(FORMAT, FORMAT_VERSION, [it.item for it in members])
    head = zlib.compress(msgspec.json.encode(contents) + b"\n", wbits=_GZIP)
    return b"".join([head, *(it.data for it in members)]), len(head)


def contents_of(data: bytes, where: str) -> tuple[list[Item], int]:
    """From the start of a file: its games, and the length of its table of contents."""
    unpacking = zlib.decompressobj(_GZIP)
    try:
        contents = _decode_contents(unpacking.decompress(data))
        if not unpacking.eof:
            raise ValueError("it is cut off")
    except (zlib.error, ValueError, msgspec.DecodeError) as error:
        raise ArchiveError("corrupt", f"{where} is corrupt at its start ({error})") from error
    if (contents.format, contents.format_version) != (FORMAT, FORMAT_VERSION):
        raise ArchiveError("away", f"{where} is from a later release. Upgrade Deste to read it")
    return contents.games, len(data) - len(unpacking.unused_data)


def salvaged(data: bytes) -> list[Member]:
    """The games that can be read in a file whose table of contents can't."""
    found = {}
    for start in re.finditer(_GZIP_START, data):
        unpacking = zlib.decompressobj(_GZIP)
        with suppress(zlib.error, ValueError, msgspec.DecodeError):
            game = _decode_game(unpacking.decompress(memoryview(data)[start.start() :]))
            if unpacking.eof:
                found[game.id] = member(game.id, game.events)
    return list(found.values())


def offsets(items: Iterable[Item], start: int) -> Iterator[tuple[Item, int]]:
    for item in items:
        yield item, start
        start += item.length
