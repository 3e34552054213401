"""Seconds from opening the address to a playable card, on a slow phone with an empty cache.

Run as `python -m tests.bench.first_load`. The baseline is the same visit with nothing slowed.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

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


def first_visit(browser, url, way, latency=None):
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        if latency is not None:
            slow_down(page, latency)
        return visit(page, url, *way)


def spread(seconds):
    return f"{statistics.median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--latency", type=int, default=LATENCY, help="ms for each request")
    wanted = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        first_visit(browser, server.url, WAYS[0])
        for way in WAYS:
            print(f"{way[0]}, {'from the home screen' if way[1] else 'at its own address'}")
            for name, latency in [("not slowed", None), ("slowed", wanted.latency)]:
                visits = [
                    first_visit(browser, server.url, way, latency) for _ in range(wanted.runs)
                ]
                sizes = weights(visits[-1].fetched, Api(server.url).client())
                print(
                    f"  {name:<11} dealt {spread([it.dealt for it in visits])}, "
                    f"your turn {spread([it.playable for it in visits])}, "
                    f"{sum(sizes.values()):,} bytes in {len(sizes)} files"
                )


if __name__ == "__main__":
    main()
