"""One store before and after it is archived: Redis's memory, reading a record, rebuild and audit.

python -m tests.bench.archive [GAMES] [GAMES_A_PLAYER]
"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from tests.bench.audit import measure
from tests.support.api import Api, ok
from tests.support.finished_games import fill, game_id
from tests.support.processes import DESTE, RedisServer, Server

READS = 1000
READERS = 20


async def grow(url, games, players):
    store = await RedisClient.open(url)
    events = await fill(store, games, players)
    await store.close()
    return events


def used(redis):
    """Without the buffers of clients and scripts, which don't grow with the games."""
    with redis.client() as client:
        found = client.memory_stats()
    buffers = ("clients.normal", "aof.buffer", "lua.caches")
    return found["total.allocated"] - sum(found[it] for it in buffers)


def read_records(readers, games, players):
    """Milliseconds over HTTP: the median and the 99th percentile."""
    rng, times = random.Random(1), []
    for _ in range(READS + 20):
        reader = rng.randrange(len(readers))
        path = f"/games/{game_id(rng.randrange(reader, games, players))}/record"
        began = time.perf_counter()
        response = readers[reader].http.get(path)
        times.append((time.perf_counter() - began) * 1000)
        ok(response)
    return statistics.median(times[20:]), statistics.quantiles(times[20:], n=100)[98]


def drop_lists(redis):
    with redis.client() as client:
        for kind in ("shelf", "results", "streak", "regulars"):
            found = list(client.scan_iter(keys.every(kind), 10_000))
            for at in range(0, len(found), 1000):
                client.delete(*found[at : at + 1000])


def job(name, redis, events, *flags):
    _, own, _, peak = measure([*DESTE, name, "--redis", redis.url, *flags], redis)
    return f"{events / own:,.0f} ({peak:.0f} MB)"


def main(games=10_000, games_a_player=20):
    with (
        tempfile.TemporaryDirectory() as name,
        # Syncing would only slow the filling: nothing that is measured waits for Redis's disk.
        RedisServer(folder := Path(name), "--appendfsync", "no") as redis,
        Server(folder, redis_url=redis.url, command="api") as server,
    ):
        api, count = Api(server.url), games // games_a_player
        readers = [api.player("Ada") for _ in range(min(READERS, count))]
        players = [it.id for it in readers]
        players += (keys.new_id("player", str(n)) for n in range(len(players), count))
        empty, events = used(redis), asyncio.run(grow(redis.url, games, players))
        print(f"{games:,} games, {games_a_player} to a player, {events:,} events\n")
        print("| Store | Redis, bytes a game | Record, ms: median, p99 | Rebuild | Audit |")
        print("|---|---|---|---|---|")
        for store in ("In Redis", "Archived"):
            if store == "Archived":
                flags = ("--older-than", "0", "--archive", str(folder / "archive"))
                archiving = job("archive", redis, events, *flags)
                drop_lists(redis)
            rebuild, audit = job("rebuild", redis, events), job("audit", redis, events)
            size = (used(redis) - empty) / games
            median, p99 = read_records(readers, games, count)
            print(f"| {store} | {size:,.0f} | {median:.1f}, {p99:.1f} | {rebuild} | {audit} |")
        files = sum(it.stat().st_size for it in (folder / "archive").rglob("*.gz"))
        print("\nRebuild and audit are in events a CPU second, with their peak memory.")
        print(f"Archiving: {archiving}. The archive has {files / games:,.0f} bytes a game.")
        api.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
