"""python -m tests.bench.failover [--rounds 3]: what each kind of failover and slot move costs.

People play on three masters, each with a replica, until a master goes. The commands that they were
told had been stored are then looked for in the log.
"""

import asyncio
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import click
import uvloop

from deste.errors import StoreUnavailable
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from tests.faults.checks import no_acknowledged_move_is_lost
from tests.faults.crowd import Crowd
from tests.faults.evidence import Evidence, read_logs
from tests.support.cluster import RedisCluster
from tests.support.processes import Server

_NODE_TIMEOUT_MS = 2000
_PARTITION = "00"


async def nothing(cluster, master):
    pass


async def slot_moved_at_once(cluster, master):
    await asyncio.to_thread(cluster.move_at_once, _PARTITION)


async def planned_failover(cluster, master):
    cluster.replica_of(master).say("CLUSTER", "FAILOVER")
    await asyncio.sleep(1)


async def master_killed(cluster, master):
    master.kill()


async def master_killed_a_second_after_its_replica_was_cut_off(cluster, master):
    with cluster.replica_cut_off(master):
        await asyncio.sleep(1)
        master.kill()


async def _longest_wait(store, over):
    """The longest time between two writes that the partition took, until `over` is set."""
    longest, last = 0, time.monotonic()
    while True:
        ended = over.is_set()
        with suppress(StoreUnavailable):
            await store.call("INCR", keys.shared("probe", _PARTITION))
            longest, last = max(longest, time.monotonic() - last), time.monotonic()
            if ended:
                return longest
        await asyncio.sleep(0.01)


async def _round(cluster, server, event, seed):
    store, over = await RedisClient.open(cluster.url), asyncio.Event()
    async with Crowd([server.url], seed, tables=24, mischievous=False, seconds=10) as crowd:
        await crowd.moves_on(100)
        waiting = asyncio.create_task(_longest_wait(store, over))
        began, moves = time.monotonic(), crowd.ledger.moves
        await asyncio.sleep(1)
        rate = (crowd.ledger.moves - moves) / (time.monotonic() - began)
        await event(cluster, cluster.master_of(_PARTITION))
        # Long enough for answers on their way, and too short for anything to be played again.
        await asyncio.sleep(0.3)
    over.set()
    wait = await waiting
    evidence = Evidence(crowd.ledger, await read_logs(store))
    await store.close()
    return len(list(no_acknowledged_move_is_lost(evidence))), wait, rate


@click.command()
@click.option("--rounds", type=click.IntRange(1, 100), default=2)
def main(rounds):
    for event in (
        nothing,
        slot_moved_at_once,
        planned_failover,
        master_killed,
        master_killed_a_second_after_its_replica_was_cut_off,
    ):
        results = []
        for seed in range(rounds):
            with (
                tempfile.TemporaryDirectory() as folder,
                RedisCluster(Path(folder), replicas=True, timeout_ms=_NODE_TIMEOUT_MS) as cluster,
                Server(Path(folder), redis_url=cluster.url) as server,
            ):
                results.append(uvloop.run(_round(cluster, server, event, seed)))
        lost, waits, rates = zip(*results, strict=True)
        click.echo(
            f"{event.__name__.replace('_', ' ')}: lost {list(lost)} acknowledged commands at "
            f"{statistics.mean(rates):.0f} a second; no writes for "
            f"{min(waits):.2f} to {max(waits):.2f} s"
        )


if __name__ == "__main__":
    main()
