"""The table fits every screen, with the longest names and every aid showing."""

import pytest
from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.positions import find, takers
from tests.e2e.screens import sign_in

SCREENS = [(320, 568), (568, 320), (360, 640), (390, 844), (844, 390), (768, 1024), (1280, 800)]
UPRIGHT = [(320, 568), (390, 664), (390, 844)]
# A phone of 390×844 with the page zoomed to 200%.
ZOOMED = [(195, 422), (422, 195)]
NAMES = ["W" * 40, "عبد الرحمن بن محمد بن خلدون الحضرمي", "<b>İsmail Işıl</b>", "山田太郎😀" * 7]

FAULTS = """([left, top, right, bottom]) => {
    const faults = [], root = document.documentElement;
    const all = selector => [...document.querySelectorAll(selector)];
    const box = it => it.getBoundingClientRect();
    const name = it => it.ariaLabel ?? it.className;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");

    const parts = all(".scores, .bar button, .plate, .line, .act, .castle, .tray, .aids, .counter");
    for (const it of [...parts, ...all(".hand .card")]) {
        const at = box(it);
        if (at.left < left || at.top < top || at.right > innerWidth - right
            || at.bottom > innerHeight - bottom) faults.push(`${name(it)} is cut off`);
    }
    for (const [index, one] of parts.entries()) for (const other of parts.slice(index + 1)) {
        const [a, b] = [box(one), box(other)];
        if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
            faults.push(`${name(one)} lies on ${name(other)}`);
    }
    const target = Math.min(44, Math.floor(Math.min(innerWidth, innerHeight) * 44 / 320));
    for (const button of all(".cloth button").filter(it => it.offsetParent)) {
        const at = box(button), middle = at.left + at.width / 2, half = target / 2;
        const hit = ([x, y]) => document.elementFromPoint(x, y)?.closest("button") === button;
        const cross = [[middle - half + 1, at.top + half], [middle + half - 1, at.top + half],
            [middle, at.top + 1], [middle, at.top + target - 1]];
        if (!cross.every(hit)) faults.push(`${name(button)} has under ${target} px to itself`);
    }
    return faults;
}"""


def faults(page, screens=SCREENS, insets=(0, 0, 0, 0)):
    found = {}
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        found[width, height] = page.evaluate(FAULTS, insets)
    return {screen: faults for screen, faults in found.items() if faults}


def double_the_font(page):
    device = page.context.new_cdp_session(page)
    device.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})


def boxes(page, *selectors):
    return [page.locator(selector).first.bounding_box() for selector in selectors]


def assert_seated_round(page, middle):
    for width, height in UPRIGHT:
        page.set_viewport_size({"width": width, "height": height})
        board, top, left, right = boxes(
            page, middle, ".top .plate", ".left .plate", ".right .plate"
        )
        assert top["y"] + top["height"] <= board["y"]
        assert left["x"] + left["width"] <= board["x"]
        assert right["x"] >= board["x"] + board["width"]
        for plate in left, right:
            assert board["y"] < plate["y"] + plate["height"] / 2 < board["y"] + board["height"]


@pytest.mark.parametrize("people", [2, 4])
def test_a_pisti_match_fits_with_every_aid(phone, api, people):
    def crowded(view):
        return view["table"]["face_down_taken"] and len(view["hand"]) == 4

    at = find(api, "pisti", crowded, NAMES[:people], options={"target": 151})
    page = at.open(phone(locale="tr-TR"), counter=True)

    assert faults(page, SCREENS + ZOOMED) == {}
    if people == 4:
        assert_seated_round(page, ".tray")
    double_the_font(page)
    assert faults(page) == {}


def test_piles_fits_with_all_ten_cards_easy_to_hit_and_clear_of_notches(phone, api, server):
    player = api.player()
    page = table.sit(phone(), server.url, player, player.start("piles"))
    assert table.await_turn(page)
    assert len(table.hand(page)) == 10
    assert faults(page) == {}

    device = page.context.new_cdp_session(page)
    for screen, insets in [((390, 844), (0, 47, 0, 34)), ((844, 390), (47, 0, 47, 21))]:
        sides = dict(zip(["left", "top", "right", "bottom"], insets, strict=True))
        device.send("Emulation.setSafeAreaInsetsOverride", {"insets": sides})
        assert faults(page, [screen], insets) == {}


def test_piles_fits_with_long_names_which_stay_text(phone, api):
    at = find(api, "piles", lambda view: view["you"] == 0, NAMES)
    page = at.open(phone(locale="tr-TR"))

    assert faults(page, SCREENS + ZOOMED) == {}
    assert page.locator(".seat.top b").all_inner_texts() == [NAMES[2]]
    assert_seated_round(page, ".castle")
    double_the_font(page)
    assert faults(page) == {}


def test_no_reaction_covers_the_castle(phone, api):
    at = find(api, "piles")
    page = at.open(phone(locale="tr-TR", viewport={"width": 375, "height": 600}))
    expect(page.locator(".lamp")).to_have_count(3)
    covers = """seat => {
        const castle = document.querySelector(".castle").getBoundingClientRect();
        const at = document.querySelector(`${seat} .bubble`)?.getBoundingClientRect();
        return at && [at.bottom > castle.top && at.top < castle.bottom];
    }"""

    for places, seat in enumerate([".prompt", ".seat.right", ".seat.top", ".seat.left"]):
        at.after(places).http.post(f"/games/{at.id}/reactions", json={"reaction": "well_played"})
        assert page.wait_for_function(covers, arg=seat).json_value() == [False], seat


def test_your_own_reaction_leaves_your_turn_in_view(phone, api):
    at = find(api, "pisti")
    page = at.open(phone(viewport={"width": 320, "height": 568}))
    expect(page.locator(".lamp")).to_have_count(1)
    gap = """() => {
        const box = selector => document.querySelector(selector)?.getBoundingClientRect();
        return box(".bubble") && [box(".line").left - box(".bubble").right];
    }"""

    at.mover.http.post(f"/games/{at.id}/reactions", json={"reaction": "well_played"})

    assert page.wait_for_function(gap).json_value()[0] >= 0


def test_the_smallest_phone_shows_a_whole_match_result_and_a_readable_replay(phone, api):
    player = api.player()
    match = player.finished("pisti", options={"target": 101})
    page = phone(locale="tr-TR", viewport={"width": 320, "height": 568})
    table.sit(page, api.url, player, match["id"]).wait_for_selector("[data-check=sound]")

    assert page.locator(table.RESULT).evaluate("it => it.scrollHeight - it.clientHeight") == 0
    totals = [str(points) for points in match["result"]["scores"]]
    assert page.locator(".scores strong").all_text_contents() == totals

    game = player.start("piles")
    player.resign(game)
    page.goto(f"{api.url}/g/{game}/replay")
    page.wait_for_selector("[data-check=sound]")
    page.locator(".eye").tap()
    page.wait_for_selector(".open-hand")
    assert boxes(page, ".heap")[0]["width"] >= 48


def test_pages_need_no_sideways_scrolling_zoomed_in_or_in_large_type(phone, api):
    player = api.player()
    player.resign(player.start())
    player.start()
    page = phone(locale="tr-TR", is_mobile=False)
    sign_in(page, api.url, player)
    device, too_wide = page.context.new_cdp_session(page), []
    pages = {"": ".going", "settings": ".choice", "new/pisti": ".choice", "history": ".game-row"}

    for path, shown in (pages | {"friends/piles": ".seating", "rules/pisti": "figure"}).items():
        page.goto(f"{api.url}/{path}")
        page.wait_for_selector(shown)
        for width, height, font in [(195, 422, 16), (390, 844, 32)]:
            device.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            page.set_viewport_size({"width": width, "height": height})
            if page.evaluate("document.documentElement.scrollWidth") > width:
                too_wide.append((path, width))

    assert too_wide == []


def test_historys_filters_fit_the_smallest_phone_in_turkish(phone, api):
    player = api.player()
    player.resign(player.start())
    page = phone(locale="tr-TR", viewport={"width": 320, "height": 568})
    sign_in(page, api.url, player)

    page.goto(f"{api.url}/history")

    outcomes = page.locator(".filters .choice > div").last
    assert outcomes.evaluate("it => it.scrollWidth - it.clientWidth") == 0


def test_the_felt_and_the_gold_outlines_are_settings(phone, api):
    at = find(api, "pisti", takers)
    page = at.open(phone())
    card, cloth = page.locator(".takes .card").first, page.locator(".game")
    felt = cloth.evaluate("it => getComputedStyle(it).backgroundColor")
    expect(card).to_have_css("outline-style", "solid")

    page.goto(f"{api.url}/settings")
    page.get_by_role("radio", name="Claret").check()
    page.get_by_role("switch", name="Gold outlines").uncheck()
    page.goto(f"{api.url}/g/{at.id}")

    expect(card).to_have_css("outline-style", "none")
    expect(page.locator(".takes .tag").first).to_be_hidden()
    expect(cloth).not_to_have_css("background-color", felt)
