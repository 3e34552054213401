"""How long live games wait for `expert` while uploads are checked: `python -m tests.bench.uploads`.

The uploads are offline games of Piles against `expert`, the dearest kind to check, sent with the
rate limits off. The baseline is the same server with no uploads.
"""

import argparse
import random
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles

from deste import ai
from deste.domain.commands import ComputerMove
from tests.records.records import simulated, written
from tests.support.api import Api
from tests.support.processes import Server, until


def offline_game(seed):
    table = simulated(seed, "piles", ("Ada", *["bot:expert"] * 3), offline=True).cut()
    rng = random.Random(seed)
    while (seat := table.game.turn) is not None:
        if seat == 0:
            table.play_randomly(rng, 1)
            continue
        dice = table.game.chance.bot_seed(table.game.moves + 1)
        move = ai.choose("search-1", "expert", table.view(seat), table.events(seat), dice)
        table.do(seat, ComputerMove(move, "search-1"))
    return written(table)


def reply_times(player, going_on):
    """Milliseconds from sending a move until the computer's reply can be seen."""
    times = []
    while going_on():
        game = player.start("pisti", ["me", "bot:expert"])
        view = player.await_turn(game)
        while not view["result"] and going_on():
            began = time.monotonic()
            player.move(view)
            view = player.await_turn(game)
            times.append(1000 * (time.monotonic() - began))
            time.sleep(0.05)
    return times


def upload(player, record):
    until(lambda: player.http.post("/records", json=record).is_success, timeout=600)


def report(name, times):
    p99 = quantiles(times, n=100)[-1]
    print(f"{name:<28}{len(times):>6}{median(times):>11.0f}{p99:>8.0f}{max(times):>10.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--uploads", type=int, default=100)
    records = [offline_game(seed) for seed in range(parser.parse_args().uploads)]
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        api = Api(server.url)
        player, senders = api.player(), [api.player() for _ in records]
        upload(senders.pop(), records.pop())
        print(f"{'While':<28}{'moves':>6}{'median ms':>11}{'p99 ms':>8}{'worst ms':>10}")
        end = time.monotonic() + 10
        report("nothing else (baseline)", reply_times(player, lambda: time.monotonic() < end))
        done, began = threading.Event(), time.monotonic()
        with ThreadPoolExecutor(len(records) + 1) as threads:
            playing = threads.submit(reply_times, player, lambda: not done.is_set())
            try:
                list(threads.map(upload, senders, records))
            finally:
                done.set()
        report(f"{len(records)} uploads come at once", playing.result())
        print(f"The uploads took {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
