"""What an older backup holds and a newer one lacks. What was erased is not lost."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from deste.ops.backup.file import BadBackup, Stream, streams_in
from deste.players.profile import PlayerErased
from deste.players.profile_store import PLAYER_CODEC
from deste.stored_names import anonymous_event, ids_mentioned

_EXAMPLES = 3
_SEATING = (b'["game_created"', b'["seat_taken"')


class Losses(NamedTuple):
    """`examples` are the kinds and ids of a few of the streams."""

    streams: int
    examples: list[tuple[str, str]]


def losses_since(old: Path, new: Path) -> Losses | None:
    """Streams that are gone, shorter or different. Of a damaged `old`, what can be read counts."""
    held: dict[tuple[str, str], tuple[int, int]] = {}
    with old.open("rb") as file, suppress(BadBackup):
        for stream in streams_in(file):
            held[stream.kind, stream.id] = len(stream.entries), _checksum(stream, None)
    with new.open("rb") as file:
        for stream in streams_in(file):
            if then := held.get(name := (stream.kind, stream.id)):
                length, checksum = then
                if _checksum(stream, length) == checksum or _is_erased_player(stream):
                    del held[name]
    return Losses(len(held), list(islice(held, _EXAMPLES))) if held else None


def _checksum(stream: Stream, length: int | None) -> int:
    return zlib.crc32(b"\n".join(chain.from_iterable(_lasting(stream, length))))


def _lasting(stream: Stream, length: int | None) -> Iterator[list[bytes]]:
    """The first entries, without what an erasure may change: names in games, and share keys."""
    for place, version, event, *rest in stream.entries[:length]:
        if stream.kind == "shares":
            event = b""
        elif stream.kind == "game" and event.startswith(_SEATING):
            event = anonymous_event(event, ids_mentioned([event]))
        yield [place, version, event, *rest]


def _is_erased_player(stream: Stream) -> bool:
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        return stream.kind == "player" and isinstance(
            PLAYER_CODEC.decode(stream.entries[-1][2]), PlayerErased
        )
    return False
