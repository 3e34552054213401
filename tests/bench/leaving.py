"""How long an opponent who leaves a 30 s game holds you up: `python -m tests.bench.leaving`.

Two browsers are dealt a game of Pişti at normal speed, and one closes before its first card. The
other claims, or plays the deal out, tapping each card as soon as the table lets it. The baseline
is the same deal's length against the computer, with nobody to wait for.
"""

import argparse
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.e2e import table
from tests.e2e.friends import button
from tests.multiplayer.tables import seat
from tests.support.api import Api
from tests.support.browser import PHONE, launch
from tests.support.processes import Server


def sit(browser, server, player, game):
    page = browser.new_context(**PHONE, service_workers="block").new_page()
    return table.sit(page, server.url, player, game, speed="normal")


def after_leaving(browser, server, api, claims):
    stayer, leaver = api.player(), api.player()
    game = seat(stayer, leaver, clock=30)
    page, other = (sit(browser, server, it, game) for it in (stayer, leaver))
    other.context.close()
    began = time.monotonic()
    while table.await_turn(page) and "away" not in stayer.view(game):
        table.play(page)
    button(page, "Claim the win" if claims else "Play on").tap()
    if claims:
        page.wait_for_selector(table.RESULT)
    else:
        table.play_out(page)
    seconds = time.monotonic() - began
    page.context.close()
    return seconds


def against_the_computer(browser, server, api):
    player = api.player()
    page = sit(browser, server, player, seat(player, "medium"))
    began = time.monotonic()
    table.play_out(page)
    return time.monotonic() - began


CASES = {
    "claim": partial(after_leaving, claims=True),
    "play-on": partial(after_leaving, claims=False),
    "baseline": against_the_computer,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES))
    names = parser.parse_args().only
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        setup = launch(playwright), server, Api(server.url)
        for name in names:
            print(f"{name}: {CASES[name](*setup):.0f} s", flush=True)


if __name__ == "__main__":
    main()
