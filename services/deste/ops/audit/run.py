"""The operator's audit: replays the whole log, a few games at a time, and writes nothing."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Literal

from msgspec import Struct

from deste.errors import Damaged
from deste.event import Entry
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.history import game_streams, is_snapshot_point
from deste.multiplayer.shares import Shares
from deste.ops.audit import projections
from deste.ops.audit.backlog import Backlog
from deste.players.directory import Players
from deste.projections import game_lists, head_to_head, snapshots
from deste.projections.orphans import is_orphan, orphans
from deste.projections.snapshots import Snapshot
from deste.records.computer import ComputerCheck
from deste.records.errors import Unsound
from deste.records.replay import replay
from deste.workers.push.vapid import Vapid

_AT_ONCE = 50


class Fault(Struct, frozen=True):
    """A fault in a `projection` is one that a rebuild mends."""

    where: Literal["log", "projection"]
    subject: str
    detail: str


class AuditTotals(Struct):
    """`in_flight` counts games whose projections were not compared, being behind the log."""

    games: int = 0
    events: int = 0
    players: int = 0
    computer_moves: int = 0
    computer_moves_not_checked: int = 0
    in_flight: int = 0
    log_faults: int = 0
    projection_faults: int = 0


class Audit:
    def __init__(
        self, store: RedisClient, report: Callable[[Fault], None], *, computer: bool = False
    ) -> None:
        self.tally = AuditTotals()
        self._store = store
        self._games = game_streams(store)
        self._backlog = Backlog(store)
        self._report = report
        self._with_computer = computer

    async def run(self, progress: Callable[[AuditTotals], None] = lambda _: None) -> AuditTotals:
        await self._each(self._games, self._game, progress)
        for owner in (Players, Shares, Vapid):
            streams = owner(self._store).streams
            await self._each(streams, partial(self._other_stream, streams), progress)
        async for found in self._store.scan("deste:{??}:*:*", 200):
            await asyncio.gather(*map(self._projection, found))
        return self.tally

    async def _each(
        self,
        streams: Streams,
        check: Callable[[str], Awaitable[None]],
        progress: Callable[[AuditTotals], None],
    ) -> None:
        async for ids in streams.ids():
            for at in range(0, len(ids), _AT_ONCE):
                await asyncio.gather(*map(check, ids[at : at + _AT_ONCE]))
                progress(self.tally)

    async def _game(self, id: str) -> None:
        self.tally.games += 1
        try:
            state = await self._replayed(id)
            if state and await projections.of_game(self._store, state):
                await self._confirm(id, partial(self._game_again, id))
        except Damaged as damage:
            self._fault("log", f"game {id}", f"Event {damage.seq}: {damage.why}.")
        except Unsound as fault:
            self._fault("log", f"game {id}", fault.detail)

    async def _replayed(self, id: str) -> Snapshot | None:
        entries = await self._games.read(id)
        self.tally.events += len(entries)
        computer = ComputerCheck() if self._with_computer else None
        for entry, before, game in replay(computer.watching(entries) if computer else entries):
            if before is None and game.id != id:
                raise Unsound("id", f"it creates another game, {game.id}.", entry.seq)
            if computer and before:
                computer.check(entry, before)
        if computer:
            self.tally.computer_moves += computer.checked
            self.tally.computer_moves_not_checked += computer.unchecked.total()
        if game.result:
            return snapshots.of(game, entries[0].at, entries[-1].at)
        return _at_last_milestone(id, entries)

    async def _game_again(self, id: str) -> list[str]:
        state = _at_last_milestone(id, await self._games.read(id))
        return await projections.of_game(self._store, state) if state else []

    async def _other_stream(self, streams: Streams, id: str) -> None:
        self.tally.players += streams.kind == "player"
        try:
            self.tally.events += len(await streams.read(id))
        except Damaged as damage:
            self._fault("log", f"{streams.kind} {id}", f"Event {damage.seq}: {damage.why}.")

    async def _projection(self, key: str) -> None:
        """Looks from the other side, for what the projections hold and the log doesn't."""
        kind, whose = key.split(":")[2], keys.id_in(key)
        if kind == "state" and not await self._store.call("EXISTS", keys.of("game", whose)):
            self._fault("log", f"game {whose}", "It has a projected state, but no events at all.")
        if kind in ("shelf", "results"):
            async for label in orphans(self._games, key):
                await self._confirm(game_lists.id_in(label), partial(self._stray_again, key, label))
        if kind == "tally":
            async for id in head_to_head.orphans(self._games, key):
                self._fault("projection", f"game {id}", f"It doesn't belong in {key}.")
        if kind == "results" or (
            kind == "streak" and not await self._store.call("EXISTS", keys.of("results", whose))
        ):
            player, _, game = whose.partition(":")
            for detail in await projections.of_streak(self._store, whose):
                self._fault("projection", f"player {player}", f"In {game}, {detail}.")

    async def _stray_again(self, key: str, label: str) -> list[str]:
        there = await self._store.call("ZSCORE", key, label) is not None
        stray = there and await is_orphan(self._games, key, label)
        return [f"it doesn't belong in {key}"] if stray else []

    async def _confirm(self, id: str, check: Callable[[], Awaitable[list[str]]]) -> None:
        """Looks again once the projector is done with the game. A move meanwhile voids the look."""
        stream = keys.of("game", id)
        version = await self._store.call("XLEN", stream)
        found = None if await self._backlog.holds(id) else await check()
        if found is None or await self._store.call("XLEN", stream) != version:
            self.tally.in_flight += 1
            return
        for detail in found:
            self._fault("projection", f"game {id}", f"{detail[0].upper()}{detail[1:]}.")

    def _fault(self, where: Literal["log", "projection"], subject: str, detail: str) -> None:
        self.tally.log_faults += where == "log"
        self.tally.projection_faults += where == "projection"
        self._report(Fault(where, subject, detail))


def _at_last_milestone(id: str, entries: list[Entry]) -> Snapshot | None:
    reach = max((entry.seq for entry in entries if is_snapshot_point(entry)), default=0)
    return snapshots.advanced(id, None, entries[:reach])
