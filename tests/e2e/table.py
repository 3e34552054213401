"""Plays at the table as a person does, by touch."""

import json
import random

from playwright.sync_api import expect

TIMEOUT = 60_000
READY = ".table[data-ready]"
RESULT = "dialog.result"
NEXT_DEAL = "dialog.interval .primary"
NOTE_LIFTS = 'addEventListener("pointerup", event => window.lift = event, true)'


def prefer(page, **prefs):
    """Sets preferences for pages loaded from now on, unless the player has set their own."""
    chosen = json.dumps({"speed": "instant", "sound": False} | prefs)
    page.context.add_init_script(
        f"try {{ localStorage['deste.prefs'] ??= {json.dumps(chosen)} }} catch {{}}"
    )
    page.context.add_init_script(NOTE_LIFTS)
    return page


def without_socket(page):
    """Keeps pages loaded from now on to requests, which `route` can intercept."""
    page.context.add_init_script("delete window.WebSocket")
    return page


def sit(page, url, player, game, **prefs):
    """Opens a game that `player`, one of the `api` fixture's, has a seat in."""
    prefer(page, **prefs)
    page.context.add_cookies([{"name": "deste_token", "value": player.token, "url": url}])
    page.goto(f"{url}/g/{game}")
    page.wait_for_selector(".table", timeout=TIMEOUT)
    return page


def game_id(page):
    page.wait_for_url("**/g/*")
    return page.url.split("/g/")[1].split("?")[0].split("/")[0]


def version(page):
    """The last event that the table has shown."""
    return int(page.locator(".table").get_attribute("data-version"))


def hand(page):
    return page.locator(".hand button [data-card]").evaluate_all(
        "cards => cards.map(card => card.dataset.card)"
    )


def held(page, card):
    return page.locator(f".hand button:has([data-card='{card}'])")


def pile(page, number):
    return page.locator(f"[data-pile='{number}']")


def await_turn(page):
    """True once the table waits for a move, and False once it shows the result."""
    while True:
        found = page.wait_for_function(
            "wanted => wanted.find(selector => document.querySelector(selector))",
            arg=[RESULT, NEXT_DEAL, READY],
            timeout=TIMEOUT,
        ).json_value()
        if found != NEXT_DEAL:
            return found == READY
        page.locator(NEXT_DEAL).tap()


def touch(page, target):
    """Taps where an element is, without Playwright's slow wait for it to stop moving.

    The app ignores a second tap close to the last, so this aims away from that one, or else waits.
    """
    x, y = target.evaluate(
        """async target => {
            const near = ([x, y]) => window.lift && performance.now() < lift.timeStamp + 500
                && Math.hypot(x - lift.clientX, y - lift.clientY) < 40;
            for (;;) {
                const { x, y, width, height } = target.getBoundingClientRect();
                const spots = [[x + width / 2, y + Math.min(height / 2, 22)]];
                if (target.matches(".pisti .held")) spots.push([x + width / 2, y + height - 14]);
                const clear = spots.find(spot => !near(spot));
                if (clear) return clear;
                await new Promise(resume => setTimeout(resume, 50));
            }
        }"""
    )
    page.touchscreen.tap(x, y)


def drag(page, *path):
    """Slides a finger from one element over each of the others, and lifts it."""
    device = page.context.new_cdp_session(page)
    boxes = [it.bounding_box() for it in path]
    points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + 30} for box in boxes]
    moves = [("touchMove", [point]) for point in points[1:]]
    for type, touching in [("touchStart", points[:1]), *moves, ("touchEnd", [])]:
        device.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": touching})


def skip(page):
    page.locator(".act.skip").tap()
    page.locator("dialog.skipping .primary").tap()


def play(page, card=None, on=None):
    """Makes one move, any if none is named, and returns as soon as the table has taken it.

    It does not wait for the server, so it also works offline.
    """
    assert await_turn(page), "The game is over"
    before = version(page)
    card = card or random.choice(hand(page))
    touch(page, held(page, card))
    if page.locator(".castle").count():
        expect(held(page, card)).to_have_attribute("aria-pressed", "true", timeout=TIMEOUT)
        piles = page.locator(".heap.open").first if on is None else pile(page, on)
        if piles.count():
            touch(page, piles)
            touch(page, page.locator(".act.confirm"))
        else:
            skip(page)
    page.wait_for_function(
        """before => {
            const { dataset } = document.querySelector(".table");
            return !("ready" in dataset) || +dataset.version > before;
        }""",
        arg=before,
    )
    return card


def play_out(page, after_move=lambda made: None):
    """Plays until the result shows, through all the deals of a match. Returns the move count."""
    made = 0
    while await_turn(page):
        play(page)
        made += 1
        after_move(made)
    return made


def final_score(page):
    """From the result sheet: your team's score, then theirs."""
    shown = page.locator(".final-score [aria-hidden]").inner_text()
    return [int(word) for word in shown.split() if word.isdigit()]
