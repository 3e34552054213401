"""The operator's audit: replays the whole log, a few games at a time, and writes nothing."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Literal

from msgspec import Struct

from deste.archive import erasure, index, rewriting
from deste.archive.errors import ArchivedGameAway
from deste.domain.state import Game
from deste.errors import Damaged
from deste.event import Entry
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.history import game_streams, to_last_snapshot_point
from deste.multiplayer.shares import Shares
from deste.ops.audit.backlog import Backlog
from deste.players.directory import Players
from deste.projections import marks, snapshots
from deste.projections.projection import Orphan, Projection
from deste.projections.registry import PROJECTIONS, stored_keys
from deste.projections.snapshots import Snapshot
from deste.records.computer import ComputerCheck
from deste.records.errors import Unsound
from deste.records.replay import replay
from deste.workers.push.vapid import Vapid

_AT_ONCE = 50


class Fault(Struct, frozen=True):
    """A fault in a `projection` is one that a rebuild repairs."""

    where: Literal["log", "projection"]
    subject: str
    detail: str


class AuditTotals(Struct):
    """`in_flight` counts games whose projections were not compared, being behind the log.

    `archive_faults` are those of the `log_faults` that are about the archive's files.
    `still_erasing` counts the erased players whose names may still be in those files.
    """

    games: int = 0
    events: int = 0
    players: int = 0
    computer_moves: int = 0
    computer_moves_not_checked: int = 0
    in_flight: int = 0
    log_faults: int = 0
    projection_faults: int = 0
    archived_unreadable: int = 0
    archive_faults: int = 0
    still_erasing: int = 0


class Audit:
    def __init__(
        self, store: RedisClient, report: Callable[[Fault], None], *, computer: bool = False
    ) -> None:
        self.totals = AuditTotals()
        self._store = store
        self._games = game_streams(store)
        self._backlog = Backlog(store)
        self._report = report
        self._with_computer = computer
        self._archive_away = False

    async def run(self, progress: Callable[[AuditTotals], None] = lambda _: None) -> AuditTotals:
        await self._each(self._games, self._audit_game, progress)
        for partition in keys.PARTITIONS:
            for name in await index.short_segments(self._store, partition):
                detail = "Some of its games are missing from the archive's index."
                self._fault("projection", f"segment {partition}/{name}", detail)
        for partition, name in await rewriting.with_corrupt_contents(self._store):
            detail = "Its table of contents is corrupt."
            self._fault("projection", f"segment {partition}/{name}", detail)
        self.totals.still_erasing = len(await erasure.waiting(self._store))
        for owner in (Players, Shares, Vapid):
            streams = owner(self._store).streams
            await self._each(streams, partial(self._audit_stream, streams), progress)
        async for found in stored_keys(self._store):
            await asyncio.gather(*(self._audit_key(projection, key) for projection, key in found))
        return self.totals

    async def _each(
        self,
        streams: Streams,
        check: Callable[[str], Awaitable[None]],
        progress: Callable[[AuditTotals], None],
    ) -> None:
        async for ids in streams.ids():
            for at in range(0, len(ids), _AT_ONCE):
                await asyncio.gather(*map(check, ids[at : at + _AT_ONCE]))
                progress(self.totals)

    async def _audit_game(self, id: str) -> None:
        self.totals.games += 1
        try:
            snapshot = await self._replayed(id)
            if await self._differences(snapshot):
                await self._confirm(id, partial(self._recheck_game, id))
        except ArchivedGameAway as away:
            self._unreadable(away)
        except Damaged as damage:
            self._fault("log", f"game {id}", f"Event {damage.seq}: {damage.why}.")
        except Unsound as fault:
            self._fault("log", f"game {id}", fault.detail)

    async def _replayed(self, id: str) -> Snapshot | None:
        entries = await self._games.read(id)
        self.totals.events += len(entries)
        computer = ComputerCheck() if self._with_computer else None
        game = replay_game(id, entries, computer)
        if computer:
            self.totals.computer_moves += computer.checked
            self.totals.computer_moves_not_checked += computer.unchecked.total()
        if game.result:
            marked = marks.advanced(marks.Marks(), game, entries)
            return snapshots.of(game, entries[0].at, entries[-1].at, marked)
        return _last_snapshot(id, entries)

    async def _recheck_game(self, id: str) -> list[str]:
        return await self._differences(_last_snapshot(id, await self._games.read(id)))

    async def _differences(self, snapshot: Snapshot | None) -> list[str]:
        if snapshot is None:
            return []
        return [it for each in PROJECTIONS for it in await each.check(self._store, snapshot)]

    async def _audit_stream(self, streams: Streams, id: str) -> None:
        self.totals.players += streams.kind == "player"
        try:
            self.totals.events += len(await streams.read(id))
        except Damaged as damage:
            self._fault("log", f"{streams.kind} {id}", f"Event {damage.seq}: {damage.why}.")

    async def _audit_key(self, projection: Projection, key: str) -> None:
        for orphan in await projection.find_orphans(self._games, key):
            if orphan.recheck:
                await self._confirm(orphan.id, partial(_recheck_orphan, orphan))
            else:
                self._fault(orphan.where, f"{orphan.subject} {orphan.id}", orphan.detail)

    async def _confirm(self, id: str, check: Callable[[], Awaitable[list[str]]]) -> None:
        """Checks again once the projector has caught up. A move meanwhile voids the result."""
        stream = keys.of("game", id)
        version = await self._store.call("XLEN", stream)
        found = None if await self._backlog.holds(id) else await check()
        if found is None or await self._store.call("XLEN", stream) != version:
            self.totals.in_flight += 1
            return
        for detail in found:
            self._fault("projection", f"game {id}", detail)

    def _unreadable(self, game: ArchivedGameAway) -> None:
        """An archive that is away as a whole is one fault."""
        self.totals.archived_unreadable += 1
        self.totals.archive_faults += game.trouble != "away" or not self._archive_away
        if game.trouble != "away":
            self._fault("log", f"game {game.id}", f"{game.why}.")
        elif not self._archive_away:
            self._archive_away = True
            self._fault("log", "the archive", f"{game.why}.")

    def _fault(self, where: Literal["log", "projection"], subject: str, detail: str) -> None:
        self.totals.log_faults += where == "log"
        self.totals.projection_faults += where == "projection"
        self._report(Fault(where, subject, detail))


def replay_game(id: str, entries: list[Entry], computer: ComputerCheck | None) -> Game:
    """Raises Unsound for any fault that the audit finds in a game's own events."""
    for entry, before, game in replay(computer.watching(entries) if computer else entries):
        if before is None and game.id != id:
            raise Unsound("id", f"it creates another game, {game.id}.", entry.seq)
        if computer and before:
            computer.check(entry, before)
    return game


def _last_snapshot(id: str, entries: list[Entry]) -> Snapshot | None:
    return snapshots.advanced(id, None, to_last_snapshot_point(entries))


async def _recheck_orphan(orphan: Orphan) -> list[str]:
    return [orphan.detail] if orphan.recheck and await orphan.recheck() else []
