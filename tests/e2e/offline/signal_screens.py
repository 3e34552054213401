"""Walks through what a table shows when the signal goes, and when it returns."""

from types import SimpleNamespace
from urllib.parse import urlsplit

from tests.e2e import table
from tests.e2e.offline.device import await_link, await_screens, await_stored
from tests.support.proxy import Proxy


def without_signal(walk):
    page, player = walk.page, walk.player
    game = player.start()
    with Proxy(SimpleNamespace(port=urlsplit(walk.api.url).port)) as proxy:
        table.sit(page, proxy.url, player, game)
        await_screens(page)
        with proxy.suffering("drop"):
            table.play(page)
            walk.expect_visible(".stalled")
            yield "stalled"
            table.touch(page, page.locator(".stalled [role=switch]"))
            table.touch(page, page.locator(".stalled .primary"))
            await_link(page, "local")
        walk.expect_visible(".call-back")
        yield "call-back"
        table.touch(page, page.locator(".call-back .primary"))
        await_stored(page, "offline", game)
        with proxy.suffering("drop"):
            table.play(page)
            table.await_turn(page)
            player.resign(game)
        walk.expect_visible("dialog.diverged")
        yield "diverged"
