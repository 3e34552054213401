"""Seconds from opening the address to a dealt hand on a slow phone, new or installed.

Run as `python -m tests.bench.first_load`. The baseline is the first release, visit by visit.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench.first_app import first_server
from tests.compat.first_release import COMMIT
from tests.e2e.first_card import visit, weights
from tests.support.api import Api
from tests.support.browser import PHONE, launch
from tests.support.processes import Server

# Lighthouse's slow 4G. DevTools' preset of that name is `--latency 562`.
DOWN, UP, LATENCY, SLOWDOWN = 1_600_000 / 8, 750_000 / 8, 150, 4
WAYS = [("pisti", False), ("piles", False), ("pisti", True)]


def slow_down(page, latency):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    network = {"downloadThroughput": DOWN, "uploadThroughput": UP, "latency": latency}
    devtools.send("Network.emulateNetworkConditions", network | {"offline": False})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def first_visits(browser, url, way, latency):
    while True:
        with browser.new_context(**PHONE) as context:
            page = context.new_page()
            slow_down(page, latency)
            made = visit(page, url, *way)
        yield made


def later_visits(browser, url, way, latency):
    """By a player whose service worker has cached the app."""
    with browser.new_context(**PHONE) as context:
        with context.new_page() as page:
            visit(page, url, *way)
            page.wait_for_function("() => navigator.serviceWorker.controller")
        while True:
            with context.new_page() as page:
                slow_down(page, latency)
                made = visit(page, url, *way)
            yield made


def spread(seconds):
    return f"{statistics.median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"


def compare(browser, servers, visits, way, wanted):
    sources = [visits(browser, server.url, way, wanted.latency) for server in servers.values()]
    rounds = [[next(source) for source in sources] for _ in range(wanted.runs)]
    for source in sources:
        source.close()
    for (name, server), made in zip(servers.items(), zip(*rounds, strict=True), strict=True):
        sizes = weights(made[-1].fetched, Api(server.url).client())
        size = f", {sum(sizes.values()):,} bytes in {len(sizes)} files"
        dealt = spread([it.dealt for it in made])
        print(f"  {name:<8} dealt {dealt}{size if visits is first_visits else ''}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--latency", type=int, default=LATENCY, help="ms for each request")
    wanted = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as today,
        first_server(Path(folder)) as first,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        servers = {"today": today, COMMIT: first}
        for server in servers.values():
            next(first_visits(browser, server.url, WAYS[0], 0))
        for visits, way in [*((first_visits, it) for it in WAYS), (later_visits, WAYS[0])]:
            place = "from the home screen" if way[1] else "at its own address"
            print(f"{'First' if visits is first_visits else 'Installed'}: {way[0]}, {place}")
            compare(browser, servers, visits, way, wanted)


if __name__ == "__main__":
    main()
