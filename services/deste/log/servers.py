"""One Redis or a Redis Cluster, behind the same few methods."""

from collections.abc import Sequence
from typing import Any

from redis.asyncio import ConnectionPool, Redis, RedisCluster
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff, NoBackoff
from redis.exceptions import ResponseError

from deste.log.keys import PARTITIONS

Argument = str | bytes | int
Command = tuple[Argument, ...]

# The store sets its own time limits. RESP2 gives replies of one shape on every version of Redis.
_OPTIONS: dict[str, Any] = {"protocol": 2, "socket_timeout": None, "socket_connect_timeout": 2}


class Single:
    partition_groups: Sequence[Sequence[str]] = (PARTITIONS,)
    """The partitions whose keys one command may name together."""

    def __init__(self, url: str) -> None:
        # redis-py's own retry would send a write twice.
        pool = ConnectionPool.from_url(url, retry=Retry(NoBackoff(), 0), **_OPTIONS)
        self.database: int = pool.connection_kwargs.get("db", 0)
        self._client: Any = Redis.from_pool(pool)
        self._client.response_callbacks.clear()
        # Batches skip redis-py's pipeline, whose bookkeeping costs more than the round trip.
        self._line: Any = pool.make_connection()  # type: ignore[no-untyped-call]

    async def send(self, commands: Sequence[Command]) -> list[Any]:
        line = self._line
        replies = []
        try:
            await line.send_packed_command(line.pack_commands(commands), check_health=False)
            for _ in commands:
                try:
                    replies.append(await line.read_response())
                except ResponseError as refusal:
                    replies.append(refusal)
        except BaseException:
            await line.disconnect(nowait=True)
            raise
        return replies

    async def send_alone(self, command: Command, master: str | None = None) -> Any:
        return await self._client.execute_command(*command)

    def masters(self) -> list[str]:
        return ["redis"]

    def pubsub(self) -> PubSub:
        return PubSub(self._client.connection_pool)

    async def close(self) -> None:
        await self._line.disconnect(nowait=True)
        await self._client.aclose()


class Cluster:
    """redis-py follows slots as they move. It may send a command twice, which all ours survive."""

    partition_groups: Sequence[Sequence[str]] = tuple((partition,) for partition in PARTITIONS)
    database = 0

    def __init__(self, url: str) -> None:
        self._client: Any = RedisCluster.from_url(
            url, retry=Retry(ConstantBackoff(0.05), 5), require_full_coverage=False, **_OPTIONS
        )
        callbacks = self._client.response_callbacks
        for name in [name for name in callbacks if not name.startswith(("CLUSTER", "COMMAND"))]:
            del callbacks[name]

    async def start(self) -> "Cluster":
        await self._client.initialize()
        return self

    async def send(self, commands: Sequence[Command]) -> list[Any]:
        pipeline = self._client.pipeline()
        for command in commands:
            pipeline.execute_command(*command)
        return list(await pipeline.execute(raise_on_error=False))

    async def send_alone(self, command: Command, master: str | None = None) -> Any:
        target = {"target_nodes": self._client.get_node(node_name=master)} if master else {}
        return await self._client.execute_command(*command, **target)

    def masters(self) -> list[str]:
        return sorted(node.name for node in self._client.get_primaries())

    def pubsub(self) -> PubSub:
        subscription: PubSub = self._client.pubsub(node=self._client.get_random_node())
        return subscription

    async def close(self) -> None:
        await self._client.aclose()


async def reach(url: str) -> Single | Cluster:
    """Asks the Redis at this address which kind it is."""
    single = Single(url)
    try:
        clustered = b"cluster_enabled:1" in await single.send_alone(("INFO", "cluster"))
    except BaseException:
        await single.close()
        raise
    if not clustered:
        return single
    await single.close()
    return await Cluster(url).start()
