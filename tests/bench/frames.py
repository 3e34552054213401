"""Frame times at the table, with the CPU slowed four times: `python -m tests.bench.frames`.

Each game is played by touch at normal speed. Only frames in which something moves are counted, both
as the compositor draws them and as the page's own thread begins them.
The baseline is one card sliding across an empty page, in the same browser and as slowed.
"""

import argparse
import json
import statistics
import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.e2e import table
from tests.support.api import Api
from tests.support.browser import PHONE, launch
from tests.support.processes import Server

FRAME = 1000 / 60
TRACED = ["disabled-by-default-devtools.timeline.frame", "blink.user_timing"]

RECORD = """
window.gaps = [];
window.answers = [];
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
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => answers.push(performance.now() - timeStamp);
    port2.postMessage(0);
}), { capture: true });
"""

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


def report(name, page):
    begun, answers = page.evaluate("[gaps, answers]")
    drawn = drawn_gaps(page.context.browser.stop_tracing())
    for where, gaps in (("drawn", drawn), ("begun by the page", begun)):
        on_time = sum(gap < 1.5 * FRAME for gap in gaps) / len(gaps)
        worst = f"worst {max(gaps):.0f} ms"
        print(f"{name}, {where}: {len(gaps)} frames, {on_time:.1%} on time, {worst}")
    if answers:
        print(f"{name}, from a tap to its frame: median {statistics.median(answers):.0f} ms")
    page.context.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    slowdown = parser.parse_args().slowdown
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser, player = launch(playwright), Api(server.url).player()
        for game, moves in [("pisti", 14), ("piles", 6)]:
            page, slow_down = slowed(browser, slowdown)
            table.sit(page, server.url, player, player.start(game), speed="normal", sound=True)
            slow_down()
            for _ in range(moves):
                table.play(page)
            table.await_turn(page)
            report(game, page)
        page, slow_down = slowed(browser, slowdown)
        slow_down()
        page.evaluate(SLIDE)
        report("baseline", page)


if __name__ == "__main__":
    main()
