"""Archives games by itself: when they are old, and sooner when Redis is above a memory level."""

import time
from typing import NamedTuple

import structlog

from deste.archive import erasure, location
from deste.archive.errors import ArchiveError
from deste.eventlog.redis.client import RedisClient
from deste.ops.status import memory
from deste.tasks import run_forever
from deste.workers.archiver import moving

log = structlog.get_logger()

DAY_SECONDS = 86_400

_CHECK_SECONDS = 5
_RETRY_SECONDS = 60
# In a rolling upgrade, an API of the earlier release would take an archived game for missing.
_FIRST_PASS_SECONDS = 300
_PASS_SECONDS = 6 * 3600
# Going well under the level makes for few large segments rather than many small ones.
_LOW_WATER = 0.9
_BYTES_A_GAME = 2000
_MOST_A_ROUND = 100_000
_GAMES_BETWEEN_CHECKS = 16 * moving.SEGMENT_GAMES


class Policy(NamedTuple):
    """`above_bytes` is Redis's memory over all masters."""

    after_days: float
    above_bytes: int | None = None


async def run_archiver(store: RedisClient, policy: Policy) -> None:
    await run_forever("archiver", Archiver(store, policy, _FIRST_PASS_SECONDS).step, _CHECK_SECONDS)


class Archiver:
    """Any number may run. Its times are uptime, so that no jump of the clock stops it."""

    def __init__(self, store: RedisClient, policy: Policy, first_pass: float) -> None:
        self._store, self._policy = store, policy
        self._next_pass = time.monotonic() + first_pass
        self._next_memory_check = self._next_purge = self._next_try = 0.0
        self._checked = False

    async def step(self) -> None:
        if time.monotonic() < self._next_try or await location.url_of(self._store) is None:
            return
        try:
            await self._work()
        except ArchiveError as error:
            log.error("archive_away", why=error.why)
            self._next_try = time.monotonic() + _RETRY_SECONDS

    async def _work(self) -> None:
        store, now = self._store, time.monotonic()
        if not self._checked and await location.find(store):
            await location.for_writing(store)
        self._checked = True
        if self._policy.above_bytes and now >= self._next_memory_check:
            await self._free_memory(self._policy.above_bytes)
        if now >= self._next_pass:
            if found := await moving.resolve_orphans(store):
                log.warning("archived_games_recovered", games=found)
            before = time.time() - self._policy.after_days * DAY_SECONDS
            if moved := await moving.archive_ended_before(store, before):
                log.info("games_archived", games=moved, why="age")
            self._next_pass = now + _PASS_SECONDS
        if now >= self._next_purge:
            # For an erasure whose own pass found the archive away.
            self._next_purge = now + _RETRY_SECONDS
            await erasure.purge(store)

    async def _free_memory(self, level: int) -> None:
        """Archives the games that ended first, until the memory is well under the level."""
        began, low = time.monotonic(), int(level * _LOW_WATER)
        if (used := await self._used()) is None:
            log.warning("archive_level_unknown", why="This Redis user needs +info")
            self._next_memory_check = began + _PASS_SECONDS
        if used is None or used <= level:
            return
        most = min((used - low) // _BYTES_A_GAME + 1, _MOST_A_ROUND)
        games, mover = await moving.oldest(self._store, most), moving.Mover(self._store)
        step = min(max(most // 4, 16), _GAMES_BETWEEN_CHECKS)
        for at in range(0, len(games), step):
            for game in games[at : at + step]:
                await mover.add(*game)
            await mover.finish()
            if (used := await self._used() or 0) <= low:
                break
        if mover.moved:
            log.info("games_archived", games=mover.moved, why="memory")
        if used > level and (len(games) < most or not mover.moved):
            log.warning("archive_level_not_reached", used_bytes=used, level_bytes=level)
            self._next_memory_check = time.monotonic() + _RETRY_SECONDS

    async def _used(self) -> int | None:
        found = await memory.read(self._store)
        return found.used_bytes if found else None
