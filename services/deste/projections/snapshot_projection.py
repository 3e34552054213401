"""Stores each game's snapshot, whose version also records how far the game has been projected."""

from msgspec.structs import replace

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.history import game_streams
from deste.projections import snapshots
from deste.projections.change import Change
from deste.projections.projection import Orphan, Projection
from deste.projections.snapshots import Snapshot


class Snapshots(Projection):
    key_kinds = ("state",)

    async def apply(self, store: RedisClient, change: Change) -> None:
        await snapshots.save(store, change.after, overwrite=change.rebuilding)

    async def check(self, store: RedisClient, snapshot: Snapshot) -> list[str]:
        stored = await snapshots.stored(store, snapshot.game.id)
        if stored is None:
            return ["Its projected state is missing or can't be read."]
        if stored != (snapshot if stored.marks else replace(snapshot, marks=None)):
            return [f"Its projected state differs in `{_first_difference(stored, snapshot)}`."]
        return []

    async def find_orphans(self, streams: Streams, key: str) -> list[Orphan]:
        id = keys.id_in(key)
        if await game_streams(streams.store).exists(id):
            return []
        return [Orphan("game", id, "It has a projected state, but no events at all.", where="log")]

    async def remove_orphans(self, streams: Streams, key: str) -> None:
        if await self.find_orphans(streams, key):
            await streams.store.call("DEL", key)


def _first_difference(found: Snapshot, expected: Snapshot) -> str:
    """Only the field's name, since its value may be a hidden card."""
    a, b = found.game, expected.game
    other = "marks" if found.marks and found.marks != expected.marks else "times"
    return next((it for it in b.__struct_fields__ if getattr(a, it) != getattr(b, it)), other)
