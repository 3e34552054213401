"""Plays carried matches to 101 against the expert through seeded faults, in a real browser."""

import argparse
import math
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.e2e.offline.journey import Journey
from tests.e2e.offline.phones import ChromiumPhone, WebKitPhone
from tests.e2e.webkit.driver import Display, WebKit
from tests.support.api import Api
from tests.support.browser import PHONE, launch
from tests.support.processes import Server
from tests.support.proxy import Proxy


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=["chromium", "webkit"], default="chromium")
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=math.inf, help="Resign after this long")
    asked = parser.parse_args()
    deadline = time.monotonic() + asked.seconds
    with ExitStack() as stack:
        start = stack.enter_context
        folder = Path(start(tempfile.TemporaryDirectory()))
        server = start(Server(folder))
        proxy = start(Proxy(server))
        if asked.engine == "webkit":
            phone = WebKitPhone(start(WebKit(start(Display(folder)), folder)), proxy.url)
        else:
            context = launch(start(sync_playwright()), light=True).new_context(**PHONE)
            phone = ChromiumPhone(context.new_page(), proxy.url)
        journey = Journey(phone, proxy, Api(server.url), asked.seed, {"target": 101})
        while journey.faults < asked.faults and time.monotonic() < deadline:
            journey.play_match(asked.faults, deadline)
            print(
                f"Match {journey.matches}: the logs agree. So far {journey.faults} "
                f"faults, {journey.kills} killed tabs and {journey.hints} hints",
                flush=True,
            )
    print(f"{'Turn made during':<22}{'turns':>6}{'median s':>10}{'worst s':>9}")
    for fault, took in sorted(journey.turns.items(), key=str):
        name, middle = fault or "none (baseline)", statistics.median(took)
        print(f"{name:<22}{len(took):>6}{middle:>10.2f}{max(took):>9.2f}")


if __name__ == "__main__":
    main()
