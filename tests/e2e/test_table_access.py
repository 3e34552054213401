"""Whole games with no pointer, found by role and name as a screen reader finds them."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e import table

# Keeps every line that the live region is given, since the region itself keeps only a few.
RECORD_ANNOUNCEMENTS = """window.announced = [];
new MutationObserver(changes => {
    for (const { target, addedNodes } of changes)
        if (target.role === "log") announced.push(...[...addedNodes].map(line => line.textContent));
}).observe(document, { childList: true, subtree: true })"""

PHRASES = {
    "en-GB": ("Your hand", "Your turn", r"\b(plays?|skips?)\b", r"You win|You lose|A draw"),
    "tr-TR": ("Elin", "Sıra sende", r"oynadı|[pP]as geçti", r"Kazandın|Kaybettin|Berabere"),
}


def focus_is(page, selector):
    return page.evaluate("selector => document.activeElement.matches(selector)", selector)


def tab_to(page, selector, key="Tab"):
    for _ in range(40):
        if focus_is(page, selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {selector}")


def move_by_keys(page, game, skipping):
    if game == "pisti":
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        return
    if not skipping:
        page.keyboard.press("Enter")
        expect(page.locator(".held[aria-pressed=true]")).to_have_count(1)
    if page.locator(".heap.open").count():
        expect(page.locator(".heap.open:focus")).to_have_count(1)
        page.keyboard.press("Enter")
        expect(page.locator(".prompt").get_by_role("status")).to_contain_text(re.compile(r"\d"))
        page.keyboard.press("Enter")
        return
    tab_to(page, ".act.skip", "Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    tab_to(page, "dialog .primary")
    page.keyboard.press("Enter")
    expect(page.locator("dialog.skipping")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "locale", "moves"), [("pisti", "tr-TR", 48), ("piles", "en-GB", 40)]
)
def test_a_whole_game_is_played_by_keyboard_with_every_move_announced(
    phone, api, server, game, locale, moves
):
    hand, your_turn, a_move, outcome = PHRASES[locale]
    page = phone(locale=locale, has_touch=False, is_mobile=False)
    page.add_init_script(RECORD_ANNOUNCEMENTS)
    player = api.player()
    table.sit(page, server.url, player, player.start(game))
    made, skipped = 0, True

    while table.await_turn(page):
        before = table.version(page)
        if skipped:
            tab_to(page, ".hand button")
        assert focus_is(page, ".hand button:focus-visible"), "The focus left the hand"
        if made < 2:
            expect(page.locator(".prompt").get_by_role("status")).to_contain_text(your_turn)
            cards = page.get_by_role("region", name=hand).get_by_role(
                "button", name=re.compile(r"\S \S")
            )
            expect(cards).to_have_count(len(table.hand(page)))
        move_by_keys(page, game, skipping=made == 3)
        page.wait_for_function(f"() => document.querySelector('.table').dataset.version > {before}")
        made, skipped = made + 1, focus_is(page, ".act.skip, body") and game == "piles"

    assert sum(bool(re.search(a_move, line)) for line in page.evaluate("announced")) == moves
    expect(page.get_by_role("dialog", name=re.compile(outcome))).to_be_visible()
