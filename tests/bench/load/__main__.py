"""Whole games through the public API, beside yardsticks: `python -m tests.bench.load`."""

import argparse
import random
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

import uvloop

from deste.cli.running import allow_many_files
from tests.bench.load import sizes
from tests.bench.load.measure import measure, session, settle
from tests.bench.load.systems import ROOT, SYSTEMS, TABLES, deste_tables
from tests.support.processes import Server

PACES = {"flat out": None, "paced": 500}
LISTENERS = (
    ("A socket", "socket", "?beat=1&idle=25&company=true"),
    ("An event stream", "http", "?beat=1&idle=25&company=true"),
)


def show(name, figures):
    moves, cpu, p50, p99 = figures
    print(f"| {name} | {moves:,.0f} | {cpu:.3f} | {p50:.1f} | {p99:.1f} |", flush=True)


def heading(first):
    print(f"\n| {first} | Moves a second | CPU a move, ms | p50, ms | p99, ms |\n|{'---|' * 5}")


async def moves(web, folder, args):
    """The systems take turns, so that a slow minute of the machine falls on them all."""
    runs = defaultdict(list)
    async with AsyncExitStack() as stack:
        started = {}
        for key in args.systems:
            started[key] = await stack.enter_async_context(SYSTEMS[key][1](web, folder / key))
        await settle([it for servers, _ in started.values() for it in servers])
        heading("Each run")
        for run in range(args.runs):
            for pace, rate in PACES.items():
                for key, (servers, table) in started.items():
                    runs[pace, key].append(
                        await measure(
                            servers, table, tables=TABLES, seconds=args.seconds, rate=rate
                        )
                    )
                    show(f"{run + 1}: {SYSTEMS[key][0]}, {pace}", runs[pace, key][-1])
    heading(f"Median of {args.runs}")
    for (pace, key), figures in runs.items():
        show(f"{SYSTEMS[key][0]}, {pace}", map(median, zip(*figures, strict=True)))
    print("\n| CPU a move on sockets, against | Median | Least | Most |\n|---|---|---|---|")
    for (pace, key), figures in runs.items():
        if key != "socket" and "socket" in args.systems:
            pairs = zip(runs[pace, "socket"], figures, strict=True)
            ratios = [ours.cpu_ms / theirs.cpu_ms for ours, theirs in pairs]
            cells = (f"{of(ratios):.2f} |" for of in (median, min, max))
            print(f"| {SYSTEMS[key][0]}, {pace} |", *cells)


async def growth(web, folder, args):
    heading("Deste, flat out")
    with Server(folder) as server:

        async def row(name, options=None):
            table = await deste_tables(web, server, options=options)
            await settle([server])
            show(name, await measure([server], table, tables=TABLES // 4, seconds=args.seconds))

        await sizes.store_games(server, 2_000, rng := random.Random(1))
        await row("2,000 games stored")
        await sizes.store_games(server, 18_000, rng)
        await row("20,000 games stored")
        await row("Matches to 151, about ten deals", {"target": 151})


async def listeners(web, folder, args):
    print(f"\n| Each of {args.listeners:,} idle listeners | KB | CPU, ms a second |\n|---|---|---|")
    for name, transport, query in LISTENERS:
        with Server(folder / transport) as server:
            kb, cpu = await sizes.listener_costs(web, server, args.listeners, transport, query)
        print(f"| {name} | {kb:.1f} | {cpu:.3f} |", flush=True)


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


PARTS = {it.__name__: it for it in (moves, listeners, growth, storage)}


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=["moves", "listeners"])
    systems = [it for it in SYSTEMS if it != "bare"]
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=systems)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=3, help="measured in each run")
    parser.add_argument("--listeners", type=int, default=10_000)
    args = parser.parse_args()
    allow_many_files()
    for part in args.only:
        # Not the system's temporary folder, which may be in memory, where fsync costs nothing.
        with tempfile.TemporaryDirectory(dir=ROOT / ".venv") as folder:
            async with session() as web:
                await PARTS[part](web, Path(folder), args)


uvloop.run(main())
