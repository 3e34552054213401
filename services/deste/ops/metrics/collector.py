"""What is read from Redis when Prometheus asks, so that no move pays for it."""

import asyncio
import re
from collections.abc import Iterable, Mapping

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from redis.exceptions import NoPermissionError

from deste.errors import StoreUnavailable
from deste.eventlog import queues
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.redis.pipeline import TIMEOUT_SECONDS

QUEUES = {
    "feed": "projector",
    "turns": "bot",
    "hints": "hint",
    "reviews": "review",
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
        try:
            memory = b"".join(await store.ask_masters("INFO", "memory"))
        except StoreUnavailable as error:
            if isinstance(error.__cause__, NoPermissionError):
                return found
            raise
        for field, name in (("used_memory", "used"), ("maxmemory", "limit")):
            size = sum(map(int, re.findall(rb"\n%b:(\d+)" % field.encode(), memory)))
            found.append(GaugeMetricFamily(f"deste_redis_{name}_bytes", f"Redis's {field}", size))
        return found
