"""Frame times at the table, with the CPU slowed four times: `python -m tests.bench.frames`.

Each game is played by touch at normal speed. Only frames in which something moves are counted.
The baseline is one card sliding across an empty page, in the same browser and as slowed.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.e2e import table
from tests.support.api import Api
from tests.support.browser import PHONE, launch
from tests.support.processes import Server

FRAME = 1000 / 60

RECORD = """
window.gaps = [];
window.answers = [];
let last, moving = 0;
const { animate } = Element.prototype;
Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    moving = Math.max(moving, performance.now() + given[1].duration + (given[1].delay ?? 0));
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
    return page, lambda: device.send("Emulation.setCPUThrottlingRate", {"rate": times})


def report(name, page):
    gaps, answers = page.evaluate("[gaps, answers]")
    due = sum(max(1, round(gap / FRAME)) for gap in gaps)
    on_time = sum(gap < 1.5 * FRAME for gap in gaps)
    line = (
        f"{name:9} {len(gaps):5} frames, {on_time / len(gaps):6.1%} on time, "
        f"{1 - len(gaps) / due:5.1%} of refreshes missed, worst {max(gaps):4.0f} ms"
    )
    if answers:
        line += f"; tap to drawn frame: median {statistics.median(answers):.0f} ms"
    print(line, flush=True)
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
