"""The stops for quick match and blocking in the walk of screens.py."""

from tests.multiplayer.quick import ask
from tests.multiplayer.tables import seat
from tests.support.api import ok


def skip_to_the_offer(page):
    """Moves on the clock by which the app counts its wait."""
    page.evaluate(
        """() => { const now = performance.now.bind(performance);
                   performance.now = () => now() + 10_000 }"""
    )


def strangers(walk):
    page, me = walk.page, walk.player
    walk.log_in()
    other = walk.api.player("Şebnem Karaosmanoğlu")
    walk.go("/quick/piles", ".quick .switch")
    table = ask(other, "piles", computer=True)["id"]
    skip_to_the_offer(page)
    walk.expect_visible(".quick-offer .switch")
    yield "quick-match"
    other.send(table, type="leave")
    walk.tap(".quick > .danger", ".home")
    game = seat(me, other)
    other.resign(game)
    walk.go(f"/g/{game}", ".block-button")
    walk.tap(".block-button", ".blockable .danger")
    yield "block"
    ok(me.http.post("/me/blocks", json={"game": game, "seat": 1}))
    walk.go("/settings", ".choice")
    walk.tap(".blocked-row .row", ".blockable")
    yield "blocked-players"
