"""Plays tables at a given rate, and counts what the servers spend."""

import asyncio
import random
import statistics
import time
from contextlib import aclosing, suppress
from typing import NamedTuple

import aiohttp
import psutil


class Figures(NamedTuple):
    moves_a_second: float
    cpu_ms: float
    p50_ms: float
    p99_ms: float


def session():
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(sock_read=60),
    )


def cpu_seconds(servers):
    """Of these processes and all that they started, Redis included."""
    total = 0
    for server in servers:
        top = psutil.Process(server.popen.pid)
        for process in (top, *top.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:2])
    return total


async def settle(servers):
    """Waits out start-up work, such as loading the compiled search."""
    await asyncio.sleep(1.5)
    for _ in range(120):
        before = cpu_seconds(servers)
        await asyncio.sleep(0.5)
        if cpu_seconds(servers) - before < 0.05:
            return


async def measure(servers, table, *, tables, seconds, rate=None):
    """Keeps `tables` games going, each `table(number, delays)`, starting a new one as one ends.

    With a `rate`, moves fall due at random moments, whatever the server is doing. Games are spread
    over their whole length first, so that their set-up and end fall evenly into the time measured.
    """
    delays, waiting, rng = [], asyncio.Queue(), random.Random(1)
    spread = asyncio.Barrier(tables + 1)

    async def keep_table(number):
        head_start = number % 48
        while True:
            async with aclosing(table(number, delays)) as moves:
                async for _ in moves:
                    head_start -= 1
                    if head_start == -1:
                        await spread.wait()
                    if rate and head_start < 0:
                        waiting.put_nowait(slot := asyncio.Event())
                        await slot.wait()

    async def pace():
        due = time.perf_counter()
        while rate:
            due += rng.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            (await waiting.get()).set()

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(keep_table(number)) for number in range(tables)]
        await spread.wait()
        tasks.append(group.create_task(pace()))
        await asyncio.sleep(1)
        delays.clear()
        cpu, began = cpu_seconds(servers), time.perf_counter()
        await asyncio.sleep(seconds)
        measured = list(delays)
        cpu, took = cpu_seconds(servers) - cpu, time.perf_counter() - began
        for task in tasks:
            task.cancel()
    cuts = statistics.quantiles(measured, n=100)
    return Figures(len(measured) / took, cpu / len(measured) * 1e3, cuts[49] * 1e3, cuts[98] * 1e3)
