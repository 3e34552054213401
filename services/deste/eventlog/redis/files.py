"""Has Redis write its files anew from memory, which drops all that has been overwritten."""

import asyncio

import structlog

from deste.errors import StoreUnavailable
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.redis.cluster import RedisCluster
from deste.eventlog.redis.node import RedisNode

log = structlog.get_logger()

_BUSY = ("aof_rewrite_in_progress", "aof_rewrite_scheduled", "rdb_bgsave_in_progress")
_FORBIDDEN = ("unknown command", "no permissions")
_POLL_SECONDS = 0.1


async def rewrite_files(store: RedisClient) -> None:
    """Raises StoreUnavailable where trying again may help.

    A replica that is away, and a Redis that forbids the commands, get a warning in the log.
    """
    servers = store.servers
    replicas = await servers.replicas() if isinstance(servers, RedisCluster) else {}
    for name, node in (servers.masters() | replicas).items():
        try:
            await _rewrite(node, is_replica=name in replicas)
        except StoreUnavailable as error:
            if name not in replicas and not any(words in error.why for words in _FORBIDDEN):
                raise
            log.warning("redis_files_not_rewritten", node=name, why=error.why)


async def _rewrite(node: RedisNode, *, is_replica: bool) -> None:
    if (await _when_idle(node))["aof_enabled"] == "1":
        await _run(node, "BGREWRITEAOF", "aof_last_bgrewrite_status")
    # A replica may have kept the dump with which it first caught up.
    if is_replica or (await node.call_dedicated(("CONFIG", "GET", "save")))[1]:
        await _run(node, "BGSAVE", "rdb_last_bgsave_status")


async def _run(node: RedisNode, command: str, status: str) -> None:
    await node.call_dedicated((command,))
    if (await _when_idle(node))[status] != "ok":
        raise StoreUnavailable(f"{command} failed. Is Redis's disk full?")


async def _when_idle(node: RedisNode) -> dict[str, str]:
    """A rewrite that is under way began too early to count."""
    while True:
        lines = (await node.call_dedicated(("INFO", "persistence"))).decode().splitlines()
        about = dict(line.split(":", 1) for line in lines if ":" in line)
        if all(about[name] == "0" for name in _BUSY):
            return about
        await asyncio.sleep(_POLL_SECONDS)
