"""Counts what reaches a phone at a table where nothing happens, in each of two minutes.

The baseline listens as release 8d19afa's app does, with a heartbeat each second.
"""

import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.e2e import table
from tests.e2e.offline.device import await_screens
from tests.support.api import Api
from tests.support.browser import PHONE, launch
from tests.support.processes import Server
from tests.support.proxy import Proxy

MINUTES = 2


def main():
    with ExitStack() as stack:
        start = stack.enter_context
        server = start(Server(Path(start(tempfile.TemporaryDirectory()))))
        browser, api = launch(start(sync_playwright()), light=True), Api(server.url)
        proxies = {"Baseline": start(Proxy(server))}
        game, (me, friend) = api.table()
        for name, transport in (("The socket", "socket"), ("The event stream", "refused")):
            proxies[name] = start(Proxy(server, transport))
            page = browser.new_context(**PHONE, service_workers="block").new_page()
            await_screens(table.sit(page, proxies[name].url, me, game))
        start(Api(proxies["Baseline"].url).holder(me.token).listen(game, beat=1))
        mover = (me, friend)[me.view(game)["turn"]]
        mover.move(mover.view(game))
        began = time.monotonic() + 0.5
        page.wait_for_timeout(MINUTES * 60_000 + 500)
    print("| Frames after a move | First minute | Second minute |\n|---|---|---|")
    for name, proxy in proxies.items():
        minutes = [(at - began) // 60 for at in proxy.delivered]
        print(f"| {name} |", *(f"{minutes.count(it)} |" for it in range(MINUTES)))


if __name__ == "__main__":
    main()
