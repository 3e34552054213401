"""When this store was last backed up. Kept in the store, since a backup may go anywhere."""

import time
from contextlib import suppress

from deste.errors import StoreUnavailable
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient

_KEY = keys.unpartitioned("backup", "last")


async def record(store: RedisClient) -> None:
    """A Redis that is too full to note it must not fail the backup."""
    with suppress(StoreUnavailable):
        await store.call("SET", _KEY, int(time.time()))


async def age_seconds(store: RedisClient) -> int | None:
    made = await store.call("GET", _KEY)
    return max(int(time.time()) - int(made), 0) if made else None
