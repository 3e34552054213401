"""Plays through seeded network faults, and times the table's recovery from each.

It fails if a move is lost or doubled, or a table is left stuck. The baseline is a move with no
fault, timed in the same way.
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.e2e.offline.storm import Storm
from tests.support.api import Api
from tests.support.browser import PHONE, launch
from tests.support.processes import Server
from tests.support.proxy import TRANSPORTS, Proxy

TARGET = 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=36)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--transport", choices=TRANSPORTS, default="socket")
    asked = parser.parse_args()
    expect.set_options(timeout=30_000)
    times, errors = defaultdict(list), []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        Proxy(server, asked.transport) as proxy,
        sync_playwright() as playwright,
    ):
        context = launch(playwright).new_context(**PHONE)
        context.on("weberror", lambda found: errors.append(found.error))
        storm = Storm(context.new_page(), proxy, Api(server.url), asked.seed)
        for it in storm.weather(asked.faults):
            times["any, and the tab killed" if it.tab_killed else it.fault].append(it.seconds)
        times["none (baseline)"] = [it.seconds for it in storm.weather(6, [None])]
    assert not errors, errors
    print(f"{asked.faults} faults in {storm.games} games: no move lost or doubled, no table stuck")
    print(f"{'Fault':<26}{'times':>6}{'median s':>10}{'worst s':>9}{f'over {TARGET} s':>10}")
    for fault, took in sorted(times.items()):
        middle, late = statistics.median(took), sum(seconds > TARGET for seconds in took)
        print(f"{fault:<26}{len(took):>6}{middle:>10.2f}{max(took):>9.2f}{late:>10}")


if __name__ == "__main__":
    main()
