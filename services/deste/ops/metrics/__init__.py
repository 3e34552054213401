"""Prometheus metrics, on a port of their own. A process without `--metrics` loads none of it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, MutableMapping
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from deste.errors import SetupError
from deste.eventlog.redis.client import RedisClient
from deste.tasks import in_background, run_forever

_LOG_LINES: Counter[tuple[str, str]] = Counter()


def count_log_line(_: Any, level: str, line: MutableMapping[str, Any]) -> MutableMapping[str, Any]:
    _LOG_LINES["error" if level == "exception" else level, line["event"]] += 1
    return line


@asynccontextmanager
async def published(address: tuple[str, int] | None, store: RedisClient) -> AsyncIterator[None]:
    if address is None:
        yield
        return
    from prometheus_client import REGISTRY, start_http_server

    from deste.ops.metrics.collector import StoreCollector
    from deste.ops.status import census

    host, port = address
    REGISTRY.register(StoreCollector(store, asyncio.get_running_loop(), _LOG_LINES))
    try:
        server, _ = start_http_server(port, host)
    except OSError as error:
        detail = f"Can't serve metrics on {host}:{port} ({error.strerror}). Pass another --metrics."
        raise SetupError(detail) from error
    try:
        async with in_background(run_forever("census", partial(census.renew_shared, store), 10)):
            yield
    finally:
        await asyncio.to_thread(server.shutdown)
