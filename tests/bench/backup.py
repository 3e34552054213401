"""python -m tests.bench.backup [--games 1000]: backup and restore, at one size and at ten times it.

The baseline is the same command on an empty store.
"""

import asyncio
import os
import subprocess
import tempfile
from pathlib import Path

import click
from msgspec.structs import replace

from deste.domain.events import Human
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.history import game_streams
from tests.support.games import random_game
from tests.support.processes import DESTE, RedisServer


async def _fill(url, count):
    store = await RedisClient.open(url)
    streams = game_streams(store)
    people = [Human("Ada", keys.new_id()), Human("Can", keys.new_id())]
    games = [random_game(seed, seats=people).entries for seed in range(50)]
    for _ in range(count // len(games)):
        appends = []
        for first, *rest in games:
            created = replace(first, event=replace(first.event, id=(id := keys.new_id())))
            appends.append(streams.append(id, None, [created, *rest]))
        await asyncio.gather(*appends)
    await store.close()


def _cost(*args):
    with subprocess.Popen([*DESTE, *map(str, args)], stdout=subprocess.DEVNULL) as process:
        _, status, used = os.wait4(process.pid, 0)
    assert status == 0
    return f"{used.ru_utime + used.ru_stime:.1f} s of CPU and {used.ru_maxrss / 1024:.0f} MB"


@click.command()
@click.option("--games", type=click.IntRange(50, 100_000), default=1000)
def main(games):
    for count in (0, games, games * 10):
        with (
            tempfile.TemporaryDirectory() as name,
            RedisServer(folder := Path(name)) as source,
            RedisServer(folder) as target,
        ):
            asyncio.run(_fill(source.url, count))
            saving = _cost("backup", file := folder / "backup", "--redis", source.url)
            loading = _cost("restore", file, "--redis", target.url)
            size = file.stat().st_size / 1e6
            click.echo(f"{count:,} games, {size:.1f} MB: backup {saving}; restore {loading}")


if __name__ == "__main__":
    main()
