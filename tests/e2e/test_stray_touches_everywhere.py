"""The walk through every screen, by someone who never taps just once."""

import pytest
from playwright.sync_api import expect

from tests.e2e.finger import Finger, middle
from tests.e2e.screens import PARTS, Walk

# Notes each control that hears of a press. While `held`, it keeps the press from the app.
LISTEN = """
window.heard = [];
for (const type of ["pointerdown", "click"])
    document.addEventListener(type, event => {
        const { target } = event;
        const control = target.matches("dialog") ? target
            : target.closest("label") ?? target.closest("a, button, input, summary");
        if (control?.id === "cover") return void (type === "click" && control.remove());
        if (control && control !== window.meant) heard.push(type);
        if (window.held) { event.stopPropagation(); event.preventDefault(); }
    }, true);
"""

# Covers one of the screen's controls with a button that goes when tapped, as a last screen does.
COVER = """share => {
    for (const sheet of document.querySelectorAll("dialog[open]"))
        for (const rise of sheet.getAnimations()) rise.finish();
    const spots = [...document.querySelectorAll("a, button:enabled, label")].flatMap(control => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const spot = [x + width / 2, y + Math.min(height / 2, 22)];
        return control.contains(document.elementFromPoint(...spot)) ? [spot] : [];
    });
    const spot = spots[Math.floor(share * spots.length)];
    if (!spot) return null;
    const top = document.elementFromPoint(...spot).closest("dialog") ?? document.body;
    const cover = top.appendChild(Object.assign(document.createElement("button"), { id: "cover" }));
    const place = { left: `${spot[0] - 22}px`, top: `${spot[1] - 22}px`, zIndex: 99 };
    Object.assign(cover.style, { position: "fixed", width: "44px", height: "44px" }, place);
    Object.assign(window, { held: true, heard: [], meant: null });
    return spot;
}"""


class ClumsyWalk(Walk):
    def __init__(self, page, api, seed):
        super().__init__(page, api, past_games=1)
        page.add_init_script(LISTEN)
        self.finger = Finger(page, seed)

    def tap(self, selector, shown):
        target = self.page.locator(selector).first
        expect(target).to_be_enabled()
        spot = middle(target)
        target.evaluate("target => Object.assign(window, { meant: target, heard: [] })")
        self.finger.tap(spot)
        self.expect_visible(shown)
        # A second tap on the pile at which a card is aimed is the way to play it.
        if selector != ".heap.open":
            self.finger.stray(spot)
        assert self.page.evaluate("heard") == [], selector

    def try_a_control_that_appears(self, screen):
        spot = self.page.wait_for_function(COVER, arg=self.finger.random.random()).json_value()
        self.finger.tap(spot)
        expect(self.page.locator("#cover")).to_have_count(0)
        self.finger.stray(spot)
        assert self.page.evaluate("heard") == [], screen
        self.page.evaluate("held = false")


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_no_control_on_any_screen_hears_a_stray_second_tap(phone, api, part):
    page = phone(locale="tr-TR", viewport={"width": 320, "height": 568})
    walk = ClumsyWalk(page, api, seed=part.__name__)

    for screen in part(walk):
        walk.try_a_control_that_appears(screen)
