"""Segments whose games this store has elsewhere. They stay, since a copy of it may need them.

Redis notes them only so that each is examined once, and so that erasures reach them.
"""

import hashlib
from collections.abc import Sequence, Set

from deste.archive import index, segment
from deste.archive.location import Archive
from deste.archive.segment import Member
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script

_NOTE = Script("""#!lua flags=allow-oom
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
if ARGV[3] then redis.call('SADD', KEYS[2], unpack(ARGV, 3)) end
""")


async def noted(store: RedisClient, partition: str) -> dict[str, int]:
    """The length of each one's table of contents, by its name."""
    flat = await store.call("HGETALL", _key(partition))
    return {name.decode(): int(size) for name, size in zip(flat[::2], flat[1::2], strict=True)}


async def note(
    store: RedisClient, partition: str, name: str, contents_size: int, erased: Set[str]
) -> None:
    """`erased` are the erased players whom it still names."""
    names = [_key(partition), index.erasing_key(partition)]
    await store.run(_NOTE, names, name, contents_size, *erased)


async def drop_notes(store: RedisClient, partition: str, names: Set[str]) -> None:
    if names:
        await store.call("HDEL", _key(partition), *names)


async def write(archive: Archive, partition: str, members: Sequence[Member]) -> str:
    """Gives its name, which follows from its content so that two writers leave one file."""
    data, _ = segment.pack(members)
    name = hashlib.sha256(data).hexdigest()[: index.SEGMENT_DIGITS]
    await archive.write(archive.path(partition, name), data)
    return name


def _key(partition: str) -> str:
    return keys.shared("spares", partition)
