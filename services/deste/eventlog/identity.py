"""A store's id, and whether the store is whole.

Every partition holds a mark with the id, so a master that comes back empty is noticed. A store
with no marks at all is new, or was last used by a release that made none.
"""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Literal, NamedTuple

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script

UNFINISHED_RESTORE = keys.unpartitioned("restore", "unfinished")
"""Holds the id of the backup while it is being loaded."""

Fault = Literal["half_restored", "lost"]

# A mark is `new` until every partition has one, so that a start cut short is not taken for a loss.
_BEGIN = Script("""#!lua flags=allow-oom
redis.call('SET', KEYS[1], 'new:' .. ARGV[1], 'NX')
return redis.call('GET', KEYS[1])
""")
_SET = Script("#!lua flags=allow-oom\nredis.call('SET', KEYS[1], ARGV[1])")


class Identity(NamedTuple):
    """`id` is None for a store that has yet to be marked."""

    id: str | None
    fault: Fault | None = None


async def examine(store: RedisClient, expected: str | None = None) -> Identity:
    """Writes nothing. `expected` is the id that the store is known to have had."""
    partitions = [group[0] for group in store.servers.partition_groups]
    marks = await _marks(store, partitions)
    if None in marks and any(marks):
        # Another process may have been marking them meanwhile.
        marks = await _marks(store, partitions)
    state, id = min((mark for mark in marks if mark and mark[0] != "new"), default=("", None))
    if await store.call("EXISTS", UNFINISHED_RESTORE):
        return Identity(id, "half_restored")
    if id is None:
        return Identity(expected, "lost") if expected and not any(marks) else Identity(None)
    whole = state == "whole" and all(mark and mark[1] == id for mark in marks)
    return Identity(id, None if whole else "lost")


async def adopt(store: RedisClient) -> str:
    """Gives an unmarked store an id. Processes that start together agree on one."""
    first, *others = (keys.shared("store", partition) for partition in keys.PARTITIONS)
    id: str = (await store.run(_BEGIN, [first], secrets.token_hex(8))).decode().partition(":")[2]
    await asyncio.gather(*(store.run(_BEGIN, [key], id) for key in others))
    await mark(store, id, "whole")
    return id


async def declare_whole(store: RedisClient, id: str | None) -> None:
    """Ends a restore, or accepts a loss. Without an `id`, the store keeps any that it has."""
    await mark(store, id or (await examine(store)).id or secrets.token_hex(8), "whole")
    await store.call("DEL", UNFINISHED_RESTORE)


async def mark(store: RedisClient, id: str, state: Literal["whole", "lost"]) -> None:
    names = (keys.shared("store", partition) for partition in keys.PARTITIONS)
    await asyncio.gather(*(store.run(_SET, [key], f"{state}:{id}") for key in names))


async def _marks(store: RedisClient, partitions: Sequence[str]) -> list[tuple[str, str] | None]:
    found = await asyncio.gather(*(store.call("GET", keys.shared("store", p)) for p in partitions))
    return [text.decode().partition(":")[::2] if text else None for text in found]
