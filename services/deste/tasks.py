"""Background loops that keep running through errors and Redis outages."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any

import structlog

from deste.errors import StoreUnavailable

log = structlog.get_logger()

_RETRY_SECONDS = 0.25


async def run_forever(name: str, step: Callable[[], Awaitable[object]], pause: float = 0) -> None:
    unavailable = False
    while True:
        try:
            await step()
        except StoreUnavailable as error:
            if not unavailable:
                log.warning("store_away", loop=name, why=error.why)
            unavailable = True
            await asyncio.sleep(max(pause, _RETRY_SECONDS))
        except Exception:
            log.exception("loop_failed", loop=name)
            await asyncio.sleep(max(pause, 1))
        else:
            unavailable = False
            await asyncio.sleep(pause)


async def together(*work: Awaitable[object]) -> None:
    """`gather`, without the cost of a task where there is only one thing to wait for."""
    await (work[0] if len(work) == 1 else asyncio.gather(*work))


@asynccontextmanager
async def in_background(*loops: Coroutine[Any, Any, object]) -> AsyncIterator[None]:
    """Runs loops in the background for the length of a block."""
    tasks = [asyncio.create_task(loop) for loop in loops]
    try:
        yield
    finally:
        # A cancellation can be swallowed by a time-out that fires in the same moment.
        while running := [task for task in tasks if task.cancel()]:
            await asyncio.wait(running, timeout=0.2)
