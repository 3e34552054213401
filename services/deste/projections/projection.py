"""The interface through which the projector, the rebuild and the audit use every projection."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple

from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.projections.change import Change
from deste.projections.snapshots import Snapshot


class Orphan(NamedTuple):
    """Something stored that the log doesn't imply, about the game or player with this `id`.

    `recheck` is for one that a game's projection may yet put right: the audit asks it whether the
    orphan is still there once the projector has caught up. `where` is "log" if events are lost.
    """

    subject: Literal["game", "player"]
    id: str
    detail: str
    recheck: Callable[[], Awaitable[bool]] | None = None
    where: Literal["log", "projection"] = "projection"


class Projection(ABC):
    """Data that is derived from the games' events, and so can be deleted and rebuilt."""

    key_kinds: tuple[str, ...] = ()
    """The `kind` in each `keys.of(kind, …)` in which orphans are to be found."""

    @abstractmethod
    async def apply(self, store: RedisClient, change: Change) -> None:
        """Must be idempotent: a change may come twice, or after a later one to the same game."""

    @abstractmethod
    async def check(self, store: RedisClient, snapshot: Snapshot) -> list[str]:
        """What is missing or wrong for a game whose log gives `snapshot`, as sentences."""

    async def find_orphans(self, streams: Streams, key: str) -> list[Orphan]:
        """For the audit, so it writes nothing."""
        return []

    async def remove_orphans(self, streams: Streams, key: str) -> None:
        """For the rebuild, which has by then applied every game."""
        return
