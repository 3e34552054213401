"""What the faults are aimed at: two of each service and their Redis, all started here."""

import asyncio
import signal
from contextlib import AsyncExitStack

from tests.faults.archivers import Archivers
from tests.faults.clock import Clock
from tests.faults.disk import small_disk
from tests.faults.forks import Fork
from tests.faults.wires import Wire
from tests.support.cluster import RedisCluster
from tests.support.processes import RedisServer, free_port


class Site(AsyncExitStack):
    """`urls` are the APIs. `wires` lie before them and, but for a cluster, before Redis."""

    def __init__(self, folder, *, cluster=None, sabotage=None):
        super().__init__()
        self._folder, self._sabotage = folder, sabotage
        self.clock = Clock(folder / "clock")
        self.archivers = Archivers(folder)
        self.cluster: RedisCluster | None = cluster
        self.services, self.wires, self.urls, self.disk = [], {}, [], None

    async def __aenter__(self):
        try:
            await self._build()
        except BaseException:
            await self.aclose()
            raise
        return self

    async def _build(self):
        if self.cluster:
            self.redises = self.enter_context(self.cluster).masters
        else:
            self.disk = self.enter_context(small_disk(self._folder / "disk"))
            # Small, so that the log is being rewritten when some of the faults come.
            rewrite = ("--auto-aof-rewrite-min-size", "1mb")
            redis = RedisServer(self._folder, *rewrite, cwd=self.disk)
            redis.env |= self.clock.environment()
            self.redises = [self.enter_context(redis)]
        self.redis_url = self.redises[0].url
        for role in ("api", "projector", "bots", "archiver"):
            for number in (1, 2):
                await self._add(f"{role}-{number}")
        await asyncio.gather(*(service.start() for service in self.services))

    def named(self, role):
        return [service for service in self.services if service.name.startswith(role)]

    async def _add(self, name):
        command, redis_url, flags = name.partition("-")[0], self.redis_url, []
        if not self.cluster:
            redis_url = f"redis://{await self._wire(f'{name} to redis', self.redises[0].port)}"
        if command == "api":
            flags = ["--port", port := free_port(), "--rate-limit", "off"]
            self.urls.append(f"http://{await self._wire(f'phones to {name}', port)}")
        if self.cluster and self.cluster.replicas:
            flags += ["--wait-replicas", 1]
        first = [self.clock.follow, *filter(None, [self._sabotage])]
        if command == "archiver":
            command, flags = "projector", [*flags, *self.archivers.flags]
            first.append(self.archivers.prepare)
        log = self._folder / f"{name}.log"
        service = Fork(log, command, "--redis", redis_url, *flags, first=first)
        self.services.append(service)
        self.push_async_callback(service.end, signal.SIGKILL)

    async def _wire(self, name, port):
        self.wires[name] = await self.enter_async_context(Wire(port))
        return f"127.0.0.1:{self.wires[name].port}"
