"""Waiting for a condition without stopping the event loop."""

import asyncio


async def until(condition):
    async with asyncio.timeout(90):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
