"""A second copy of the events that take access away, so that damage to a stream can't undo them.

Restoring one player falls back on it for an event that is newer than the backup and unreadable.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import msgspec

from deste.event import Entry
from deste.eventlog import keys
from deste.eventlog.codec import Codec
from deste.eventlog.redis.client import RedisClient
from deste.players.profile import (
    BanLifted,
    DeviceSignedOut,
    PlayerBanned,
    PlayerErased,
    RecoveryKeySet,
)

_COPIED = (DeviceSignedOut, RecoveryKeySet, PlayerBanned, BanLifted)
_CODEC = Codec([*_COPIED, PlayerErased])
_ERASURE_SEQ = 0


async def record(store: RedisClient, id: str, entries: Iterable[Entry]) -> None:
    """Before the append. Of a new recovery key, it keeps only that the old one has ended."""
    for entry in entries:
        event = RecoveryKeySet("") if isinstance(entry.event, RecoveryKeySet) else entry.event
        if isinstance(event, _COPIED):
            await store.call("HSET", keys.of("revoked", id), entry.seq, _CODEC.encode(event))
        elif isinstance(event, PlayerErased) and event.ids:
            await record_erasure(store, id, event)


async def record_stored(store: RedisClient, id: str, rows: Iterable[Sequence[bytes]]) -> None:
    """For a stream that is being restored. A row is an entry's place, and then its fields."""
    for place, _, text, *_rest in rows:
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            await record(store, id, [Entry(int(place.partition(b"-")[0]), 0, _CODEC.decode(text))])


async def drop_moved(store: RedisClient, id: str, rows: Iterable[Sequence[bytes]]) -> None:
    """After a restore has renumbered a stream: drops the copies left at its former numbers."""
    copied = {_ERASURE_SEQ}
    for seq, (_, _, text, *_rest) in enumerate(rows, 1):
        with suppress(msgspec.DecodeError):
            if isinstance(_CODEC.decode(text), _COPIED):
                copied.add(seq)
    for seq in (await recorded(store, id)).keys() - copied:
        await store.call("HDEL", keys.of("revoked", id), seq)


async def record_erasure(store: RedisClient, id: str, marker: PlayerErased) -> None:
    """It replaces all the rest, and needs no stream: that may be missing or damaged."""
    key = keys.of("revoked", id)
    await store.call("HSET", key, _ERASURE_SEQ, _CODEC.encode(marker))
    for seq in (await recorded(store, id)).keys() - {_ERASURE_SEQ}:
        await store.call("HDEL", key, seq)


async def recorded(store: RedisClient, id: str) -> dict[int, bytes]:
    """Each stored event, by its `seq`."""
    flat = await store.call("HGETALL", keys.of("revoked", id))
    return dict(zip(map(int, flat[::2]), flat[1::2], strict=True))


async def erased_with(store: RedisClient, id: str) -> set[str]:
    """All ids of the person who owned this one, if they were erased."""
    events = map(_CODEC.decode, (await recorded(store, id)).values())
    return {it for event in events if isinstance(event, PlayerErased) for it in event.ids}
