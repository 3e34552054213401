"""The games' streams, whether Redis or the archive holds them."""

from collections.abc import AsyncIterator, Mapping

import msgspec

from deste.archive import index, passes, reading
from deste.archive.errors import ArchivedGameAway, ArchiveError
from deste.archive.segment import Row
from deste.errors import Damaged
from deste.event import Entry
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.streams import Streams
from deste.game_codec import GAME_CODEC

_EXISTS = Script("""#!lua flags=no-writes
return redis.call('EXISTS', KEYS[1]) + redis.call('HEXISTS', KEYS[2], ARGV[1])
""")


class GameStreams(Streams):
    def __init__(self, store: RedisClient) -> None:
        super().__init__(store, "game", GAME_CODEC)
        self._fetched: Mapping[str, list[Row] | ArchiveError] = {}

    async def read(self, id: str, after: int = 0) -> list[Entry]:
        """Raises ArchivedGameAway, a kind of Damaged, if the archive is needed and fails."""
        if (fetched := self._fetched.get(id)) is not None:
            if isinstance(fetched, ArchiveError):
                raise ArchivedGameAway(id, fetched)
            return self._entries(id, fetched, after)
        if (entries := await super().read(id, after)) or not keys.is_id(id):
            return entries
        try:
            return await self._look_up(id, after)
        except ArchiveError as error:
            raise ArchivedGameAway(id, error) from error

    async def exists(self, id: str) -> bool:
        return bool(
            await self.store.run(_EXISTS, [keys.of("game", id), keys.archive_index(id)], id)
        )

    async def ids(self) -> AsyncIterator[list[str]]:
        """For a pass that reads the games: a batch from the archive has been fetched at once."""
        async for ids in self.unarchived_ids():
            yield ids
        try:
            async for batch in passes.every_game(self.store):
                self._fetched = batch
                yield list(batch)
        finally:
            self._fetched = {}

    async def listed_ids(self) -> AsyncIterator[list[str]]:
        """The same ids, from Redis alone."""
        async for ids in self.unarchived_ids():
            yield ids
        async for entries in index.entries(self.store):
            yield list(entries)

    def unarchived_ids(self) -> AsyncIterator[list[str]]:
        return super().ids()

    async def _look_up(self, id: str, after: int) -> list[Entry]:
        found = await reading.look_up(self.store, id, after)
        if found.rows is None:
            return self.parse(id, found.stream, after)
        return self._entries(id, found.rows, after)

    def _entries(self, id: str, rows: list[Row], after: int) -> list[Entry]:
        entries, decode = [], self._codec.decode
        for seq, (event, at, command_id) in enumerate(rows[after:], after + 1):
            try:
                entries.append(Entry(seq, at, decode(bytes(event)), command_id))
            except (msgspec.DecodeError, ValueError) as error:
                raise Damaged(id, seq, f"it can't be read: {error}") from error
        return entries
