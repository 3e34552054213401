"""Frame times at the table, with the CPU slowed four times: `python -m tests.bench.frames`.

Each game is played by touch at normal speed. Only frames in which something moves are counted, both
as the compositor draws them and as the page's own thread begins them.
The baselines are the first release, and one card sliding across an empty page.
"""

import argparse
import json
import random
import statistics
import tempfile
import time
from collections import defaultdict
from itertools import pairwise, product
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench.first_app import first_server
from tests.compat.first_release import COMMIT
from tests.e2e import table
from tests.support.api import Api
from tests.support.browser import PHONE, launch
from tests.support.processes import Server

FRAME = 1000 / 60
MOVES = {"pisti": 14, "piles": 7}
TRACED = ["disabled-by-default-devtools.timeline.frame", "blink.user_timing"]

RECORD = """
window.gaps = [];
window.answers = [];
window.choices = [];
let last, moving = 0;
const { animate } = Element.prototype;
Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    const lasts = given[1].duration + (given[1].delay ?? 0);
    moving = Math.max(moving, performance.now() + lasts);
    animation.ready.then(() => performance.mark(`moves ${lasts}`), () => {});
    return animation;
};
requestAnimationFrame(function frame(now) {
    if (last && last < moving) gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
});
// A message posted from the frame's callback arrives once that frame has been drawn.
addEventListener("click", ({ timeStamp, target }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    const kind = target.closest(".piles .held, .heap") ? choices : answers;
    port1.onmessage = () => kind.push(performance.now() - timeStamp);
    port2.postMessage(0);
}), { capture: true });
"""

# Playwright's own waits poll in every frame, and would be measured too.
FIND = """selector => new Promise(resolve => {
    const look = () => {
        if (!document.querySelector(".table[data-ready]")) return setTimeout(look, 700);
        const found = [...document.querySelectorAll(selector)];
        const boxes = found.map(it => it.getBoundingClientRect());
        resolve(boxes.map(({ x, y, width }) => [x + width / 2, y + 22]));
    };
    look();
})"""

SLIDE = """() => {
    const card = document.body.appendChild(document.createElement("div"));
    card.style = "width: 90px; height: 126px; background: navy";
    const transform = ["none", "translate(250px, 600px)"];
    return card.animate({ transform }, { duration: 4000 }).finished.then(() => {});
}"""


def slowed(browser, times):
    page = browser.new_context(**PHONE, service_workers="block").new_page()
    page.add_init_script(RECORD)
    page.goto("about:blank")
    device = page.context.new_cdp_session(page)

    def slow_down():
        device.send("Emulation.setCPUThrottlingRate", {"rate": times})
        browser.start_tracing(page=page, categories=TRACED)

    return page, slow_down


def tap(page, selector):
    """At a person's pace. False if there is nothing to tap."""
    spots = page.evaluate(FIND, selector)
    if spots:
        page.touchscreen.tap(*random.choice(spots))
        time.sleep(0.6)
    return bool(spots)


def play(page, game):
    tap(page, ".hand button")
    if game == "piles" and tap(page, ".heap.open"):
        tap(page, ".act.confirm")


def drawn_gaps(trace):
    """Milliseconds between two frames on the screen, within one flight."""
    events = json.loads(trace)["traceEvents"]
    marks = [it for it in events if it["name"].startswith("moves ")]
    flights = [(it["ts"], it["ts"] + 1000 * float(it["name"].split()[1])) for it in marks]
    ours = (it for it in events if it["pid"] == marks[0]["pid"])
    drawn = sorted(it["ts"] for it in ours if it["name"] == "DrawFrame")
    return [
        (now - last) / 1000
        for last, now in pairwise(drawn)
        if any(start <= last < end - 3000 * FRAME for start, end in flights)
    ]


def collect(page, pooled):
    """Adds the page's gaps and taps to those of earlier runs."""
    found = page.evaluate("({ gaps, answers, choices })")
    found["drawn"] = drawn_gaps(page.context.browser.stop_tracing())
    for kind, times in found.items():
        pooled.setdefault(kind, []).extend(times)
    page.context.close()


def report(name, pooled):
    for where, gaps in (("drawn", pooled["drawn"]), ("begun by the page", pooled["gaps"])):
        on_time = sum(gap < 1.5 * FRAME for gap in gaps) / len(gaps)
        worst = f"worst {max(gaps):.0f} ms"
        print(f"{name}, {where}: {len(gaps)} frames, {on_time:.1%} on time, {worst}")
    for does, kind in (("plays a card", "answers"), ("chooses or aims", "choices")):
        if times := pooled[kind]:
            middle = f"median {statistics.median(times):.0f} ms of {len(times)}"
            print(f"{name}, from a tap that {does} to its frame: {middle}")


def played(browser, url, game, slowdown):
    player = Api(url).player()
    page, slow_down = slowed(browser, slowdown)
    table.sit(page, url, player, player.start(game), speed="normal", sound=True)
    table.await_turn(page)
    slow_down()
    for _ in range(MOVES[game]):
        play(page, game)
    page.evaluate(FIND, ".hand button")
    return page


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--runs", type=int, default=5)
    wanted, pooled = parser.parse_args(), defaultdict(dict)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        first_server(Path(folder)) as first,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        releases = {"today": server.url, COMMIT: first.url}
        for _, game, name in product(range(wanted.runs), MOVES, releases):
            page = played(browser, releases[name], game, wanted.slowdown)
            collect(page, pooled[f"{game}, {name}"])
        page, slow_down = slowed(browser, wanted.slowdown)
        slow_down()
        page.evaluate(SLIDE)
        collect(page, pooled["empty page"])
    for name, times in pooled.items():
        report(name, times)


if __name__ == "__main__":
    main()
