"""No touch does what wasn't meant, and what was meant is not held up."""

import time

import pytest
from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.finger import Finger, middle
from tests.e2e.positions import find, no_take_in_hand
from tests.support.api import ok
from tests.support.processes import until

SMALL = {"viewport": {"width": 320, "height": 568}, "locale": "tr-TR"}

HIDE_AND_RETURN = """() => {
    for (const hidden of [true, false]) {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }
}"""
# A sleeping device stops its timers, and tells the page nothing.
SLEEP_AN_HOUR = "() => { const now = Date.now; Date.now = () => now() + 3_600_000; }"

# What Chromium sends for a screen reader: a mouse's press with no pressure, and a counted click.
SCREEN_READER = """(control, [clientX, clientY]) => {
    const init = { bubbles: true, cancelable: true, isPrimary: true, pointerType: "mouse" };
    for (const [type, detail] of [["pointerdown", 0], ["pointerup", 0], ["click", 1]])
        control.dispatchEvent(new PointerEvent(type, { ...init, clientX, clientY, detail }));
}"""

# Each button of the open sheet, and its distance from the sheet's bottom left corner.
BUTTONS = """() => {
    const sheet = document.querySelector("dialog .sheet-body")?.getBoundingClientRect();
    return sheet && [...document.querySelectorAll("dialog .button")].map(button => {
        const { left, right, bottom } = button.getBoundingClientRect();
        const place = [left - sheet.left, right - sheet.left, sheet.bottom - bottom];
        return [button.textContent, ...place.map(Math.round)];
    });
}"""
NOTE_FIRST_BUTTONS = f"""new MutationObserver(() => window.firstButtons ??= ({BUTTONS})())
    .observe(document, {{ childList: true, subtree: true }})"""


def chosen(page):
    return page.locator(".held[aria-pressed=true]")


def menu(page):
    page.locator(".bar .button").first.press("Enter")
    return page.locator("dialog")


def point_on_both(button, other):
    """Where `button` lies over `other`, which is a box."""
    middle(button)
    boxes = [button.bounding_box(), other]
    spot = []
    for start, size in [("x", "width"), ("y", "height")]:
        low, high = max(it[start] for it in boxes), min(it[start] + it[size] for it in boxes)
        assert high - low > 8, "The two no longer overlap, so this test shows nothing"
        spot.append((low + high) / 2)
    return spot


@pytest.mark.parametrize("slide", [0, 18])
def test_a_double_tap_plays_one_card_even_if_it_slides(phone, api, slide):
    at = find(api, "pisti", no_take_in_hand)
    page = at.open(phone())
    finger, (x, y) = Finger(page), middle(page.locator(".hand button").nth(1))

    finger.tap((x + 20, y))
    at.move(at.after())
    page.wait_for_selector(f"{table.READY}:not([data-version='{at.view['version']}'])")
    finger.tap((x + 20, y), after=0.25, slide=(0, -slide))

    assert len(table.hand(page)) == len(at.view["hand"]) - 1
    finger.tap((x + 20, y))
    expect(page.locator(".hand button")).to_have_count(len(at.view["hand"]) - 2)


def test_a_double_tap_neither_resigns_nor_plays_the_card_under_keep_playing(phone, api):
    at = find(api, "pisti", no_take_in_hand)
    page = at.open(phone(**SMALL))
    finger, card = Finger(page), page.locator(".hand button").first.bounding_box()
    resign, question = menu(page).locator(".danger"), page.locator("dialog:not(:has(.choice))")

    finger.tap(spot := middle(resign))
    # Wherever the menu is scrolled to, the answer comes up under the finger.
    x, y = middle(question.locator(".danger"))
    move = "(sheet, by) => sheet.style.translate = by"
    question.evaluate(move, f"{spot[0] - x}px {spot[1] - y}px")
    finger.tap(spot, after=0.25)
    expect(question).to_have_count(1)
    assert at.mover.view(at.id)["result"] is None

    question.evaluate(move, "")
    finger.tap(spot := point_on_both(question.locator(".buttons .plain"), card))
    expect(question).to_have_count(0)
    finger.tap(spot, after=0.25)
    assert sorted(table.hand(page)) == sorted(at.view["hand"])


@pytest.mark.parametrize(
    ("sheet", "last_parts"),
    [("menu", [".block-button", ".numbers"]), ("result", [".head-to-head b", ".mark", ".primary"])],
)
def test_the_buttons_of_a_sheet_stay_where_they_first_appear(phone, api, sheet, last_parts):
    at = find(api, "pisti")
    page = phone(**SMALL)
    page.add_init_script(NOTE_FIRST_BUTTONS)
    at.open(page, at.after())

    if sheet == "menu":
        menu(page)
    else:
        at.mover.resign(at.id)
    for part in last_parts:
        page.wait_for_selector(f"dialog {part}")

    first = page.evaluate("firstButtons")
    assert len(first) >= 4
    assert page.evaluate(BUTTONS) == first


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 844)])
def test_a_rematch_offer_moves_no_button_and_replaces_only_rematch(phone, api, width, height):
    at = find(api, "pisti")
    page = at.open(phone(viewport={"width": width, "height": height}))
    at.after().resign(at.id)
    page.wait_for_selector(".head-to-head b")
    tally, before = page.locator(".head-to-head"), page.evaluate(BUTTONS)

    at.after().cut(ok(at.after().http.post(f"/games/{at.id}/rematch"))["id"])

    expect(page.locator(".together").get_by_role("button", name="Decline")).to_be_visible()
    expect(tally).to_be_hidden()
    after = [it for it in page.evaluate(BUTTONS) if it[0] != "Decline"]
    assert after == [*before[:-1], ["Accept", *before[-1][1:]]]


def test_a_menu_that_is_slow_to_load_dims_the_table_and_can_be_given_up(phone, api):
    at, held = find(api, "pisti"), []
    page = phone()
    page.route("**/assets/Sheets-*.js", lambda route: held.append(route))
    at.open(page)
    until(lambda: page.wait_for_timeout(20) or held)

    menu(page)
    page.get_by_role("button", name="Close").tap()
    expect(page.locator(".awaiting")).to_have_count(0)
    menu(page)
    held[0].continue_()

    expect(page.get_by_role("button", name="Resign")).to_be_visible()
    expect(page.locator(".awaiting")).to_be_hidden()


def test_a_double_tap_on_next_deal_plays_no_card(phone, api):
    def last_card(view):
        return not view["table"]["stock"] and sum(view["table"]["hands"]) == 1

    at = find(api, "pisti", last_card, options={"target": 151})
    page = at.open(phone())
    finger, card = Finger(page), page.locator(".hand button").bounding_box()
    at.move(at.mover)

    x, y = point_on_both(page.locator(table.NEXT_DEAL), card)
    finger.tap((x + 30, y))
    expect(page.locator(".hand button")).to_have_count(4)
    finger.tap((x + 30, y), after=0.25)

    assert (len(table.hand(page)), chosen(page).count()) == (4, 0)


@pytest.mark.parametrize("away", [HIDE_AND_RETURN, SLEEP_AN_HOUR], ids=["hidden", "asleep"])
def test_a_card_tapped_before_your_turn_is_not_played_after_time_away(phone, api, away):
    at = find(api, "pisti", no_take_in_hand)
    page = at.open(phone(), at.after())
    hand = table.hand(page)
    table.touch(page, table.held(page, hand[0]))
    expect(chosen(page)).to_have_count(1)

    page.evaluate(away)
    at.move(at.mover)

    page.wait_for_selector(f".table:not([data-version='{at.view['version']}'])")
    expect(chosen(page)).to_have_count(0)
    assert table.hand(page) == hand


def test_a_key_and_a_screen_reader_are_heard_at_once_under_a_finger(phone, api, server):
    player = api.player()
    page = table.sit(phone(), server.url, player, player.start())
    finger, button = Finger(page), page.get_by_role("button", name="Menu")
    spot, close = middle(button), page.get_by_role("button", name="Close")

    for activate in [lambda: close.press("Enter"), lambda: close.evaluate(SCREEN_READER, spot)]:
        # Stamped a minute ahead, so that whatever follows comes too soon after it.
        finger.clock = max(finger.clock, time.time()) + 60
        finger.tap(spot)
        finger.tap(spot, after=0.1, slide=(0, 18))
        activate()
        expect(page.locator("dialog")).to_have_count(0)


def test_a_move_of_piles_takes_three_quick_taps_and_a_fourth_opens_nothing(phone, api):
    at = find(api, "piles", lambda view: [it for it in view["legal"] if it["type"] == "play"])
    page, move = at.open(phone(**SMALL)), at.found[0]
    finger, pile = Finger(page), middle(table.pile(page, move["pile"]))

    finger.tap(middle(table.held(page, move["card"])))
    for _ in range(3):
        finger.tap(pile, after=0.1)

    at.after().await_turn(at.id)
    assert [(it["card"], it["pile"]) for it in at.moves_since()] == [(move["card"], move["pile"])]
    expect(page.locator("dialog")).to_have_count(0)


def test_the_rules_lead_back_to_the_game_that_they_were_opened_from(phone, api, server):
    player = api.player()
    game = player.start()
    page = table.sit(phone(), server.url, player, game)

    menu(page).get_by_role("link", name="Rules").tap()
    page.locator(".page-foot .primary").tap()

    assert table.game_id(page) == game
    menu(page).get_by_role("link", name="Home").tap()
    page.get_by_role("link", name="Set up Pişti").tap()
    page.locator("a[href='/rules/pisti']").tap()
    expect(page.locator(".page-foot .primary")).to_have_attribute("href", "/play/pisti")
