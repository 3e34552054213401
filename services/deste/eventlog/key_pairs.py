"""The server's key pairs. They are in the log, so that processes share them and backups keep them.

All are streams of the kind `vapid`, which every release backs up, and which a restore replaces.
"""

import asyncio
import base64
from collections.abc import Callable

from deste.event import Event
from deste.eventlog import keys
from deste.eventlog.codec import Codec
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams, stamp


class KeysMade(Event, frozen=True, tag="keys_made"):
    """Both are in base64url without padding."""

    public: str
    private: str


_CODEC = Codec([KeysMade])


class KeyPair:
    def __init__(self, store: RedisClient, name: str, make: Callable[[], KeysMade]) -> None:
        self.streams = Streams(store, "vapid", _CODEC)
        self._id = keys.new_id(name)
        self._make = make

    async def keys(self) -> KeysMade:
        """Of processes that start together, the first to append decides for all.

        It is read every time, since a restore may replace it under a running server.
        """
        while True:
            for entry in await self.streams.read(self._id):
                if isinstance(entry.event, KeysMade):
                    return entry.event
            made = await asyncio.to_thread(self._make)
            await self.streams.append(self._id, None, stamp(None, [made]))


def base64url(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")
