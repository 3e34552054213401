"""Runs searches in other processes, at low priority, so that no request waits for one."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar

from deste import ai
from deste.workers.bots.priority import Priority, PriorityGate

T = TypeVar("T")

PROCESSES = max(1, min((os.cpu_count() or 2) - 1, 8))


class SearchPool:
    """Until the compiled search is `warm`, work goes to a process that doesn't need it."""

    def __init__(self) -> None:
        self.warm = False
        self._pools: dict[bool, ProcessPoolExecutor] = {}
        self._gate = PriorityGate(lambda: PROCESSES if self.warm else 1)

    async def warm_up(self) -> None:
        if not self.warm:
            await self._run(os.getpid, compiled=True)
            self.warm = True
            if plain := self._pools.pop(False, None):
                plain.shutdown(wait=False)

    async def run(
        self, search: Callable[[], T], *, compiled: bool, priority: Priority = Priority.MOVE
    ) -> T:
        async with self._gate.acquire(priority):
            # The plain process may have been shut down during the wait.
            return await self._run(search, compiled=compiled or self.warm)

    async def _run(self, search: Callable[[], T], *, compiled: bool) -> T:
        if compiled not in self._pools:
            context = multiprocessing.get_context("spawn")
            size = PROCESSES if compiled else 1
            self._pools[compiled] = ProcessPoolExecutor(size, context, _init_process, (compiled,))
        pool = self._pools[compiled]
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, search)
        except BrokenExecutor:
            if self._pools.get(compiled) is pool:
                del self._pools[compiled]
                self.warm = self.warm and not compiled
            raise

    def close(self) -> None:
        """Doesn't wait: a search process has no state to save, and may be compiling."""
        for pool in self._pools.values():
            for process in list(pool._processes.values()):
                process.kill()
            pool.shutdown(cancel_futures=True)


def _init_process(compiled: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(OSError):
        os.nice(5 if compiled else 0)
    if compiled:
        ai.warm_up()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
