"""A first visit, up to the moment when a card can be played."""

import gzip
from dataclasses import dataclass
from urllib.parse import urlsplit

from tests.e2e import table

# Records the times inside the page, so that a slow test runner doesn't affect them.
_RECORD_TIMES = f"""new MutationObserver((_, watcher) => {{
    if (document.querySelector(".hand button")) window.dealtAt ??= performance.now();
    if (!document.querySelector("{table.READY}")) return;
    window.playableAt = performance.now();
    watcher.disconnect();
}}).observe(document, {{ subtree: true, childList: true, attributes: true }})"""

# Taps from inside the page too, since Home fetches more once it has shown for a second.
_TAP_PLAY = """href => requestAnimationFrame(function tap() {
    const play = document.querySelector(`a[href="${href}"]`);
    if (play) play.click();
    else if (location.pathname === "/") requestAnimationFrame(tap);
})"""

_FETCHED = """() => [...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")]
    .filter(entry => entry.startTime <= playableAt).map(entry => entry.name)"""


@dataclass
class Visit:
    """Seconds until your hand shows, and until it is your turn: the computer may lead."""

    dealt: float
    playable: float
    fetched: list[str]


def visit(page, url, game, by_home):
    """Opens a game's own address, or else the home screen, tapping Play as soon as it shows."""
    page.set_default_timeout(2 * table.TIMEOUT)
    page.add_init_script(_RECORD_TIMES)
    if by_home:
        page.add_init_script(f"({_TAP_PLAY})('/play/{game}')")
    page.goto(url if by_home else f"{url}/play/{game}", wait_until="commit")
    playable_at = page.wait_for_function("() => window.playableAt").json_value()
    return Visit(page.evaluate("dealtAt") / 1000, playable_at / 1000, page.evaluate(_FETCHED))


def weights(fetched, client):
    """The gzipped size of each file of the app, whatever encoding it came in."""
    files = {url for url in fetched if not urlsplit(url).path.startswith("/api/")}
    return {
        urlsplit(url).path: len(gzip.compress(client.get(url).raise_for_status().content))
        for url in files
    }
