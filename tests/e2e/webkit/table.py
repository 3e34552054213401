"""Plays at the table in WebKit."""

import json

from tests.e2e.table import READY, RESULT

_STATE = """() => {
    const { dataset } = document.querySelector(".table");
    return { version: +dataset.version, ready: "ready" in dataset };
}"""


def prefer(webkit, url, **prefs):
    chosen = {"speed": "instant", "motion": "reduced", "sound": False} | prefs
    webkit.goto(f"{url}/healthz")
    webkit.evaluate("it => { localStorage['deste.prefs'] = it }", json.dumps(chosen))


def game_id(webkit):
    return webkit.wait_for("() => location.pathname.match(/^.g.(\\w+)/)?.[1]")


def version(webkit):
    return webkit.evaluate(_STATE)["version"]


def hand(webkit):
    cards = "[...document.querySelectorAll('.hand button [data-card]')]"
    return webkit.evaluate(f"() => {cards}.map(it => it.dataset.card)")


def await_turn(webkit):
    """True once the table waits for a move, and False once it shows the result."""
    return webkit.first_of(RESULT, READY) == READY


def play(webkit):
    """Makes a move, and gives its card as soon as the table has taken it."""
    assert await_turn(webkit), "The game is over"
    before, cards = version(webkit), hand(webkit)
    # By turns from either end of the hand, since two clicks on one spot count as one.
    card = cards[0 if len(cards) % 2 else -1]
    webkit.click(f".hand button:has([data-card='{card}'])")
    if webkit.evaluate("() => !!document.querySelector('.castle')"):
        webkit.first_of(".hand [aria-pressed=true]")
        target = webkit.first_of(".heap.open", ".act.skip")
        webkit.click(target)
        webkit.click(".act.confirm" if target == ".heap.open" else "dialog.skipping .primary")
    webkit.wait_for(
        f"before => {{ const it = ({_STATE})(); return !it.ready || it.version > before }}", before
    )
    return card


def play_out(webkit):
    while await_turn(webkit):
        play(webkit)


def final_score(webkit):
    """From the result sheet: your team's score, then theirs."""
    shown = webkit.text(".final-score [aria-hidden]")
    return [int(word) for word in shown.split() if word.isdigit()]


def server_has(webkit, path):
    """What the API gives this browser's player, by its cookie."""
    return webkit.evaluate("async path => (await fetch(`/api/v1${path}`)).json()", path)
