"""Waits for an answer that the bots service will put in Redis."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")


async def poll(
    read: Callable[[], Awaitable[T]], is_ready: Callable[[T], object], seconds: float
) -> T:
    """Gives the last that was read, which is not ready if the `seconds` ran out."""
    began = time.monotonic()
    while not is_ready(found := await read()):
        if (waited := time.monotonic() - began) >= seconds:
            break
        await asyncio.sleep(0.02 + waited / 20)
    return found
