"""What is read from Redis when Prometheus asks, so that no move pays for it."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Mapping

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from deste.errors import StoreUnavailable
from deste.eventlog import queues
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.redis.pipeline import TIMEOUT_SECONDS
from deste.multiplayer import online
from deste.ops.status import archive, census, last_backup, memory

QUEUES = {
    "feed": "projector",
    "turns": "bot",
    "hints": "hint",
    "reviews": "review",
    "tries": "try",
    "pars": "par",
    "uploads": "upload",
    "rings": "push",
}


class StoreCollector(Collector):
    """Asked in the metrics server's thread. A service whose loop is stuck reads as down."""

    def __init__(
        self,
        store: RedisClient,
        loop: asyncio.AbstractEventLoop,
        logged: Mapping[tuple[str, str], int],
    ) -> None:
        self._store, self._loop, self._logged = store, loop, logged

    def describe(self) -> Iterable[Metric]:
        """Otherwise registering would collect, on the loop that collecting waits for."""
        return ()

    def collect(self) -> Iterable[Metric]:
        future = asyncio.run_coroutine_threadsafe(self._read(), self._loop)
        try:
            found = future.result(TIMEOUT_SECONDS + 1)
        except (StoreUnavailable, TimeoutError):
            future.cancel()
            found = []
        yield GaugeMetricFamily("deste_up", "This process reaches all of Redis", bool(found))
        yield from found
        lines = CounterMetricFamily("deste_log_lines", "Lines logged", labels=["level", "event"])
        for labels, count in dict(self._logged).items():
            lines.add_metric(labels, count)
        yield lines

    async def _read(self) -> list[Metric]:
        store, found = self._store, list[Metric]()
        for queue, name in QUEUES.items():
            length, lag = await asyncio.gather(
                queues.backlog(store, queue), queues.lag(store, queue)
            )
            found += [
                GaugeMetricFamily(f"deste_{name}_queue_length", "Jobs waiting or in hand", length),
                GaugeMetricFamily(f"deste_{name}_lag_seconds", "Age of the oldest job", lag),
            ]
        async for name, meaning, value in _status(store):
            found.append(GaugeMetricFamily(f"deste_{name}", meaning, value))
        return found


async def _status(store: RedisClient) -> AsyncIterator[tuple[str, str, float]]:
    """The figures of `deste status`. One that is not known is left out."""
    now = await online.read(store)
    yield "players_online", "Players with a table open", len(now.players)
    yield "live_tables", "Unfinished games that a player has open", len(now.tables)
    if (age := await last_backup.age_seconds(store)) is not None:
        yield "last_backup_age_seconds", "Since the last backup was saved", age
    if redis := await memory.read(store):
        yield "redis_used_bytes", "Redis's used_memory", redis.used_bytes
        yield "redis_limit_bytes", "Redis's maxmemory", redis.limit_bytes or 0
        if redis.bytes_a_day is not None:
            yield "redis_growth_bytes_per_day", "Over the last 30 days", redis.bytes_a_day
    if old := await archive.read(store):
        yield "archive_up", "This process reaches the archive", old.trouble is None
        yield "archive_games", "Games in the archive", old.games
        yield "archive_segments", "Files that hold them", old.segments
        yield "archive_bytes", "The size of those files", old.bytes
        yield "archive_erasures", "Erased players whose names it may still hold", old.erasures
    if counts := await census.shared(store):
        *_, yesterday, today = counts.games_a_day.values()
        yield "players", "Players, linked ones counted once", counts.players
        yield "players_banned", "Players who are banned", counts.banned
        yield "games", "Games stored", counts.games
        yield "games_unfinished", "Games that are not over", counts.unfinished
        yield "games_today", "Games finished today (UTC)", today
        yield "games_yesterday", "Games finished yesterday (UTC)", yesterday
        taken = counts.taken_at.timestamp()
        yield "census_age_seconds", "Since players and games were counted", time.time() - taken
