"""`deste rebuild` and `deste audit` on logs of several sizes, beside a bare read of the same log.

python -m tests.bench.audit [GAMES]...
"""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from tests.support.finished_games import fill
from tests.support.processes import DESTE, RedisServer

GAMES_A_PLAYER = 20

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


async def grow(url, first, games):
    store = await RedisClient.open(url)
    players = [keys.new_id("player", str(n)) for n in range(first, first + games, GAMES_A_PLAYER)]
    events = await fill(store, games, players, first=first)
    await store.close()
    return events


def drop_projections(server):
    with server.client() as redis:
        found = [key for key in redis.scan_iter("deste:*", 10_000) if b":game:" not in key]
        for at in range(0, len(found), 1000):
            redis.unlink(*found[at : at + 1000])


def measure(command, server):
    """Seconds of wall time, of its own CPU and of Redis's, and its peak memory in MB."""
    redis = psutil.Process(server.popen.pid)
    redis_before, began, peak = sum(redis.cpu_times()[:2]), time.monotonic(), 0
    running = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while not (ended := os.wait4(running.pid, os.WNOHANG))[0]:
        # Sampled, since the kernel's own peak would include this process's, from before the exec.
        peak = max(peak, running.memory_info().rss)
        time.sleep(0.05)
    _, status, usage = ended
    assert status == 0, f"{command} failed"
    wall, own = time.monotonic() - began, usage.ru_utime + usage.ru_stime
    return wall, own, sum(redis.cpu_times()[:2]) - redis_before, peak / 1e6


def main(sizes):
    print("| Games | Events | Job | Wall s | CPU s | Redis CPU s | Events a CPU second | Peak MB |")
    print("|---|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        stored = events = 0
        for games in sorted(sizes):
            events += asyncio.run(grow(server.url, stored, games - stored))
            stored = games
            drop_projections(server)
            for job, command in {
                "bare read": [sys.executable, "-c", BARE_READ, server.url],
                "rebuild": [*DESTE, "rebuild", "--redis", server.url],
                "audit": [*DESTE, "audit", "--redis", server.url],
            }.items():
                wall, own, in_redis, peak = measure(command, server)
                figures = (
                    f"{wall:.1f} | {own:.1f} | {in_redis:.1f} | {events / own:,.0f} | {peak:.0f}"
                )
                print(f"| {games:,} | {events:,} | {job} | {figures} |", flush=True)


if __name__ == "__main__":
    main([int(games) for games in sys.argv[1:]] or [10_000])
