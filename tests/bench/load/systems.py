"""Starts each system under test. It gives its processes, and a function that makes a table."""

import shutil
import sys
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from tests.bench.load import tables
from tests.compat import first_release
from tests.support.processes import Process, RedisServer, Server, free_port

ROOT = Path(__file__).parents[3]
TABLES = 96


async def deste_tables(web, server, play=tables.deste_on_sockets, options=None):
    pairs = [await tables.new_players(web, server.url, 2) for _ in range(TABLES)]
    return lambda number, delays: play(web, server.url, delays, pairs[number], options)


@asynccontextmanager
async def deste(web, folder, play, released=False):
    # No computer plays here, and the release would first spend minutes compiling its search.
    env = first_release.environment() | {"NUMBA_DISABLE_JIT": "1"} if released else None
    with Server(folder, env=env) as server:
        yield [server], await deste_tables(web, server, play)


@asynccontextmanager
async def boardgame(web, folder):
    from scripts.web import NODE, npm

    home, port = shutil.copytree(ROOT / "tests/bench/boardgame", folder / "boardgame"), free_port()
    npm("ci", "--silent", "--prefix", str(home))
    command = [NODE / "bin/node", home / "server.js", port]
    with Process(command, folder / "boardgame.log", {"NODE_ENV": "production"}) as server:
        yield [server], lambda _, out: tables.boardgame(web, f"http://127.0.0.1:{port}", out)


@asynccontextmanager
async def bare(web, folder):
    with RedisServer(folder) as redis:
        port = free_port()
        command = [sys.executable, Path(__file__).with_name("bare.py"), port, redis.url]
        with Process(command, folder / "bare.log") as server:
            yield [server, redis], lambda _, out: tables.bare(web, f"http://127.0.0.1:{port}", out)


SYSTEMS = {
    "socket": ("Deste, on sockets", partial(deste, play=tables.deste_on_sockets)),
    "http": ("Deste, by requests", partial(deste, play=tables.deste)),
    "released": (
        f"Release {first_release.COMMIT}",
        partial(deste, play=tables.deste, released=True),
    ),
    "boardgame": ("boardgame.io", boardgame),
    "bare": ("One `XADD`", bare),
}
