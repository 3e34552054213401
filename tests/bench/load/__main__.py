"""Whole games through the public API, beside two yardsticks: `python -m tests.bench.load`."""

import argparse
import random
import shutil
import sys
import tempfile
from pathlib import Path

import uvloop

from deste.cli.running import allow_many_files
from tests.bench.load import sizes, tables
from tests.bench.load.measure import measure, session, settle
from tests.support.processes import Process, RedisServer, Server, free_port

ROOT = Path(__file__).parents[3]
RATE = 500
TABLES = 96


def show(name, figures):
    moves, cpu, p50, p99 = figures
    print(f"| {name} | {moves:,.0f} | {cpu:.2f} | {p50:.1f} | {p99:.1f} |", flush=True)


def heading(first):
    print(f"\n| {first} | Moves a second | CPU a move, ms | p50, ms | p99, ms |\n|{'---|' * 5}")


async def both_paces(name, servers, table, seconds):
    await settle(servers)
    for pace, rate in (("flat out", None), ("paced", RATE)):
        figures = await measure(servers, table, tables=TABLES, seconds=seconds, rate=rate)
        show(f"{name}, {pace}", figures)


async def deste_tables(web, server, options=None):
    pairs = [await tables.new_players(web, server.url, 2) for _ in range(TABLES)]
    return lambda number, delays: tables.deste(web, server.url, delays, pairs[number], options)


async def ours(web, folder, seconds):
    with Server(folder) as server:
        await both_paces("Deste", [server], await deste_tables(web, server), seconds)


async def boardgame(web, folder, seconds):
    from scripts.web import NODE, npm

    home, port = shutil.copytree(ROOT / "tests/bench/boardgame", folder / "boardgame"), free_port()
    npm("ci", "--silent", "--prefix", str(home))
    command = [NODE / "bin/node", home / "server.js", port]
    with Process(command, folder / "boardgame.log", {"NODE_ENV": "production"}) as server:
        url = f"http://127.0.0.1:{port}"
        await both_paces(
            "boardgame.io", [server], lambda _, out: tables.boardgame(web, url, out), seconds
        )


async def bare(web, folder, seconds):
    with RedisServer(folder) as redis:
        port = free_port()
        command = [sys.executable, Path(__file__).with_name("bare.py"), port, redis.url]
        with Process(command, folder / "bare.log") as server:
            url = f"http://127.0.0.1:{port}"
            await both_paces(
                "One XADD", [server, redis], lambda _, out: tables.bare(web, url, out), seconds
            )


async def growth(web, folder, seconds):
    heading("Deste, flat out")
    with Server(folder) as server:

        async def row(name, options=None):
            table = await deste_tables(web, server, options)
            await settle([server])
            show(name, await measure([server], table, tables=TABLES // 4, seconds=seconds))

        await sizes.store_games(server, 2_000, rng := random.Random(1))
        await row("2,000 games stored")
        await sizes.store_games(server, 18_000, rng)
        await row("20,000 games stored")
        await row("Matches to 151, about ten deals", {"target": 151})


async def listeners(web, folder, _):
    with Server(folder) as server:
        kb, cpu = await sizes.listener_costs(web, server, 10_000)
    print(f"\nEach of 10,000 idle listeners: {kb:.1f} KB, and {cpu:.3f} ms of CPU a second")


async def storage(web, folder, _):
    print("\n| A finished game in Redis | KB |\n|---|---|")
    with Server(folder) as server:
        for name, game, seats in (
            ("Pişti against the computer", "pisti", ["me", "bot:medium"]),
            ("Pişti, two people", "pisti", ["me", "open"]),
            ("Pişti, four people", "pisti", ["me"] + ["open"] * 3),
            ("Piles with three bots", "piles", ["me"] + ["bot:medium"] * 3),
            ("Piles, four people", "piles", ["me"] + ["open"] * 3),
        ):
            print(f"| {name} | {await sizes.game_kb(web, server, game, seats, 100):.1f} |")


PARTS = {it.__name__: it for it in (ours, boardgame, bare, growth, listeners, storage)}


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--seconds", type=float, default=15, help="measured for each row")
    args = parser.parse_args()
    allow_many_files()
    heading("System")
    for part in args.only:
        # Not the system's temporary folder, which may be in memory, where fsync costs nothing.
        with tempfile.TemporaryDirectory(dir=ROOT / ".venv") as folder:
            async with session() as web:
                await PARTS[part](web, Path(folder), args.seconds)


uvloop.run(main())
