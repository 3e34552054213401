"""Services forked from a process that has imported them, so that a restart costs milliseconds."""

import asyncio
import multiprocessing
import os
import resource
import signal
from contextlib import suppress

from tests.faults.waiting import until

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        __name__,
        "deste.api.server",
        "deste.workers.bots.service",
        "deste.cli.http",
        "deste.cli.services",
        "deste.workers.projector.service",
    ]
)


class Fork:
    """A `deste` command. The functions in `first` run in the new process before it."""

    def __init__(self, log, *args, first=()):
        self.name, self.log = log.stem, log
        self._args = ([str(word) for word in args], log, first)
        self._process, self._ready = None, False

    @property
    def alive(self):
        return self._process is not None and self._process.is_alive()

    @property
    def exitcode(self):
        return self._process.exitcode

    def send_signal(self, number):
        if self.alive:
            os.kill(self._process.pid, number)

    def limit_log(self, *, full):
        """When `full`, a write to its log fails as on a full disk.

        One that is starting is left alone, since `start` waits for a line in the log.
        """
        most = self.log.stat().st_size if full else resource.RLIM_INFINITY
        with suppress(ProcessLookupError):
            if self.alive and self._ready:
                limit = most, resource.RLIM_INFINITY
                resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE, limit)

    async def start(self):
        """Tries until it is up, as a supervisor would: a service exits if Redis is down."""
        self.log.touch()
        while not self.alive:
            began_at = self.log.stat().st_size
            self._process, self._ready = _FORKS.Process(target=_run, args=self._args), False
            self._process.start()
            await self._await_ready(began_at)
            if not self.alive:
                assert b"Redis" in (said := self._said_since(began_at)), said.decode()
                await asyncio.sleep(0.3)

    async def end(self, number=signal.SIGKILL):
        self.send_signal(number)
        while self.alive:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def _await_ready(self, began_at):
        await until(lambda: not self.alive or b" ready" in self._said_since(began_at))
        self._ready = self.alive

    def _said_since(self, place):
        with self.log.open("rb") as log:
            log.seek(place)
            return log.read()


def _run(args, log, first):
    from deste.cli import main
    from deste.workers.bots.search_pool import SearchPool

    with log.open("ab") as output:
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)
    SearchPool.warm_up = _stay_cold
    for prepare in first:
        prepare()
    main(args, prog_name="deste")


async def _stay_cold(_):
    """Loading the compiled search at each restart would cost more than all the rest."""
