"""Archived games: Redis's memory, reading a record, rebuild and audit, beside games in Redis.

python -m tests.bench.archive [GAMES]... [--games-a-player N]

The smallest size is also measured before it is archived, and with two and four people in each game.
"""

import argparse
import asyncio
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil

from deste.eventlog import keys
from deste.projections.registry import PROJECTIONS
from tests.bench.archive_store import fill_archive, fill_redis
from tests.support.api import Api, ok
from tests.support.finished_games import game_id
from tests.support.processes import DESTE, RedisServer, Server

READS = 1000
READERS = 20

HEADING = """\
| Games | People | Store | Redis, bytes a person | Record, ms: median, p99, CPU | Rebuild | Audit |
|---|---|---|---|---|---|---|"""

BARE_READ = """
import sys, redis
client = redis.Redis.from_url(sys.argv[1], protocol=2)
client.response_callbacks.pop("XRANGE")
cursor = None
while cursor != 0:
    cursor, found = client.scan(cursor or 0, "deste:{??}:game:*", 200)
    batch = client.pipeline(transaction=False)
    for key in found:
        batch.xrange(key)
    batch.execute()
"""


def used(redis):
    """Without the buffers of clients and scripts, which don't grow with the games."""
    with redis.client() as client:
        found = client.memory_stats()
    buffers = ("clients.normal", "aof.buffer", "lua.caches")
    return found["total.allocated"] - sum(found[it] for it in buffers)


def cpu_seconds(server):
    return sum(psutil.Process(server.popen.pid).cpu_times()[:2])


def read_records(server, readers, games, players):
    """Milliseconds over HTTP: the median, the 99th percentile, and the API's CPU for one."""
    rng, times, before = random.Random(1), [], cpu_seconds(server)
    for _ in range(READS + 20):
        reader = rng.randrange(len(readers))
        path = f"/games/{game_id(rng.randrange(reader, games, players))}/record"
        began = time.perf_counter()
        response = readers[reader].http.get(path)
        times.append((time.perf_counter() - began) * 1000)
        ok(response)
    percentiles = statistics.quantiles(times[20:], n=100)
    cpu = (cpu_seconds(server) - before) * 1000 / len(times)
    return f"{percentiles[49]:.1f}, {percentiles[98]:.1f}, {cpu:.1f}"


def drop_projections(redis):
    with redis.client() as client:
        for kind in (kind for projection in PROJECTIONS for kind in projection.key_kinds):
            found = list(client.scan_iter(keys.every(kind), 10_000))
            for at in range(0, len(found), 1000):
                client.delete(*found[at : at + 1000])


def speed(command, redis, events):
    """Events for each second of the command's own CPU, its peak memory, and Redis's CPU."""
    before, peak = cpu_seconds(redis), 0
    running = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while not (ended := os.wait4(running.pid, os.WNOHANG))[0]:
        # Sampled, since the kernel's own peak would include this process's, from before the exec.
        peak = max(peak, running.memory_info().rss)
        time.sleep(0.05)
    _, status, usage = ended
    assert status == 0, f"{command} failed"
    own, in_redis = usage.ru_utime + usage.ru_stime, cpu_seconds(redis) - before
    return f"{events / own:,.0f} ({peak / 1e6:.0f} MB, Redis +{in_redis / own:.0%})"


def measure(games, people, games_a_player, *, in_redis_first=False):
    """Prints the rows of one store, and gives its other figures."""
    with (
        tempfile.TemporaryDirectory() as name,
        # Syncing would only slow the filling: nothing that is measured waits for Redis's disk.
        RedisServer(folder := Path(name), "--appendfsync", "no") as redis,
        Server(folder, redis_url=redis.url, command="api") as server,
        closing(Api(server.url)) as api,
    ):
        count, archive = max(people, games * people // games_a_player), folder / "archive"
        readers = [api.player("Ada") for _ in range(min(READERS, count))]
        players = [it.id for it in readers]
        players += (keys.new_id("player", str(n)) for n in range(len(players), count))
        empty, notes = used(redis), []

        def job(*words):
            return speed([*DESTE, *words, "--redis", redis.url], redis, events)

        def row(store):
            speeds = job("rebuild"), job("audit")
            size = f"{(used(redis) - empty) / games / people:,.0f}"
            records = read_records(server, readers, games, count)
            cells = f"{games:,}", people, store, size, records, *speeds
            print("|", " | ".join(map(str, cells)), "|", flush=True)

        if in_redis_first:
            events = asyncio.run(fill_redis(redis.url, games, players))
            bare = speed([sys.executable, "-c", BARE_READ, redis.url], redis, events)
            row("In Redis")
            archiving = job("archive", "--older-than", "0", "--archive", str(archive))
            notes = [f"a bare read of the streams {bare}", f"archiving {archiving}"]
            drop_projections(redis)
        else:
            events = asyncio.run(fill_archive(redis.url, archive, games, players, people))
        row("Archived")
        size = sum(it.stat().st_size for it in archive.rglob("*.gz")) / games
        notes = [f"{events:,} events", f"{size:,.0f} bytes a game in the archive", *notes]
        return f"{games:,} games of {people}: {'; '.join(notes)}."


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=int, default=[10_000])
    parser.add_argument("--games-a-player", type=int, default=20)
    given = parser.parse_args()
    (smallest, *larger), each = sorted(given.games), given.games_a_player
    print(HEADING)
    notes = [measure(smallest, 1, each, in_redis_first=True)]
    notes += (measure(smallest, people, each) for people in (2, 4))
    notes += (measure(games, 1, each) for games in larger)
    print("\nSpeeds are events a CPU second, with peak memory and the CPU that Redis adds.")
    print(*notes, sep="\n")


if __name__ == "__main__":
    main()
