"""python -m tests.bench.replicas [--runs 50] [--wait-replicas 1] [--cost]

One cluster serves every run: a master is killed a second after its replica is cut off, and comes
back as the replica.
"""

import asyncio
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import click
import psutil
import uvloop

from deste.eventlog import keys
from tests.faults.crowd import Crowd
from tests.support.api import Api
from tests.support.cluster import RedisCluster
from tests.support.processes import Server


def cost(cluster, server, games=2):
    """One table with no pause between its moves, so that no wait is shared."""
    api, seconds = Api(server.url), []
    tables = [api.table() for _ in range(games)]
    processes = [psutil.Process(it.popen.pid) for it in (server, *cluster.nodes)]
    cpu = -sum(sum(it.cpu_times()[:2]) for it in processes)
    for game, players in tables:
        view = players[0].view(game)
        while not view["result"]:
            mover = players[view["turn"]]
            view, began = mover.view(game), time.perf_counter()
            view = mover.move(view)
            seconds.append(time.perf_counter() - began)
    cpu += sum(sum(it.cpu_times()[:2]) for it in processes)
    api.close()
    return (
        f"{len(seconds)} moves: median {statistics.median(seconds) * 1000:.1f} ms, and "
        f"{cpu / len(seconds) * 1000:.1f} ms of CPU in Deste and Redis for a view and a move"
    )


def stored(node, games):
    """Each game's entries, on a master or a replica."""
    with node.client() as redis:
        redis.execute_command("READONLY")
        return {id: redis.xrange(keys.of("game", id)) for id in games}


async def fail_over(cluster, crowd):
    """Holds what the players have been told against what the replica has."""
    assert await crowd.moves_on(6), crowd.ledger.violations
    owners = {master: [] for master in cluster.masters}
    for id, account in crowd.ledger.games.items():
        if not account.finished:
            owners[cluster.master_of(id)].append(id)
    master, games = max(owners.items(), key=lambda it: len(it[1]))
    with cluster.replica_cut_off(master):
        await asyncio.sleep(1)
        before = stored(master, games)
        master.kill()
    await asyncio.sleep(0.1)
    after, found = stored(cluster.replica_of(master), games), Counter()
    for id in games:
        account, commands = crowd.ledger.games[id], {it[b"id"].decode() for _, it in after[id]}
        acknowledged = {command for command, it in account.commands.items() if 200 in it.answers}
        shown = max((version for _, version, _ in account.shown), default=0)
        found["events that only the dead master had"] += max(len(before[id]) - len(after[id]), 0)
        found["acknowledged commands lost"] += len(acknowledged - commands)
        found["shown events lost"] += max(shown - len(after[id]), 0)
    await asyncio.to_thread(cluster.promote_replica, master)
    return found


async def count_losses(cluster, server, runs, *, same_players):
    """Players who have lost a move give up, so without the flag each run has new ones."""
    totals = Counter()
    for seed in range(1 if same_players else runs):
        async with Crowd([server.url], seed, tables=8, mischievous=False, seconds=10) as crowd:
            await crowd.moves_on(20)
            for _ in range(runs if same_players else 1):
                totals.update(await fail_over(cluster, crowd), runs=1)
                click.echo(dict(totals))


@click.command()
@click.option("--runs", type=click.IntRange(0, 1000), default=50)
@click.option("--wait-replicas", type=click.IntRange(0, 1), default=1)
@click.option("--cost", "with_cost", is_flag=True, help="First time one table's moves.")
def main(runs, wait_replicas, with_cost):
    with (
        tempfile.TemporaryDirectory() as folder,
        RedisCluster(Path(folder), replicas=True) as cluster,
        Server(Path(folder), "--wait-replicas", wait_replicas, redis_url=cluster.url) as server,
    ):
        if with_cost:
            click.echo(cost(cluster, server))
        if runs:
            uvloop.run(count_losses(cluster, server, runs, same_players=wait_replicas))


if __name__ == "__main__":
    main()
