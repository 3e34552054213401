import re

import pytest
from playwright.sync_api import expect

from tests.coach.asking import COMPILING, review
from tests.e2e import table
from tests.e2e.screens import sign_in
from tests.e2e.test_table_fit import SCREENS
from tests.records.records import played_offline
from tests.support.api import ok
from tests.support.processes import until

SMALL = {"viewport": {"width": 320, "height": 568}}
# A remark's own timer never fires, so that a busy machine can't miss the remark.
HOLD_REMARKS = """const timer = setTimeout;
    window.setTimeout = (work, wait, ...rest) => wait === 3600 ? 0 : timer(work, wait, ...rest)"""
CLEAR_OF_TALK = ".board .card, .hand .card, .cloth button, .scores"
BOXES = """selector => [...document.querySelectorAll(selector)]
    .map(it => it.getBoundingClientRect().toJSON())"""


def overlap(page, one, other):
    return any(
        min(a["right"], b["right"]) - max(a["left"], b["left"]) > 1
        and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1
        for a in page.evaluate(BOXES, one)
        for b in page.evaluate(BOXES, other)
    )


def resign(page):
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Resign").tap()
    page.get_by_role("dialog", name=re.compile("Resign")).get_by_role("button", name="Resign").tap()


def test_one_tap_plays_a_regular_who_stays_for_the_next_game_offline_too(phone, api):
    page = table.prefer(phone())
    sign_in(page, api.url, api.player())
    page.goto(api.url)
    sami = page.get_by_role("button", name="Play Barber Sami")

    sami.tap()

    plate = page.locator(".top .plate")
    expect(plate).to_contain_text("Barber Sami Computer · Medium")
    first = table.game_id(page)
    resign(page)
    page.route("**/api/v1/**", lambda route: route.abort())
    page.get_by_role("button", name="Play again").tap()
    page.get_by_role("button", name="Play offline").tap()
    expect(plate).to_contain_text("Barber Sami")
    resign(page)
    page.get_by_role("link", name="Home").tap()
    expect(sami).to_have_accessible_name(re.compile("0 won, 2 lost"))
    page.unroute("**/api/v1/**")
    page.goto(f"{api.url}/g/{first}/replay")
    expect(plate).to_contain_text("Barber Sami")
    page.goto(f"{api.url}/history")
    expect(page.locator(".game-row")).to_contain_text(["Barber Sami · Computer (Medium)"] * 2)


def test_the_second_win_offers_the_next_regular(phone, api):
    player, wins = api.player(), []
    while len(wins) < 2:
        view = player.finished(regular="ece")
        wins += [view["id"]] * (view["result"]["winner"] == 0)
    page = table.sit(phone(locale="tr-TR", **SMALL), api.url, player, wins[-1])

    offer = page.get_by_role("button", name="Sıradaki: Dalgın Nuri")
    expect(offer).to_be_visible()
    offer.tap()

    expect(page.locator(".top .plate")).to_contain_text("Nuri")


@pytest.mark.parametrize(("game", "bots"), [("pisti", 1), ("piles", 3)])
def test_they_arrive_without_moving_the_table_and_talk_clear_of_the_cards(phone, api, game, bots):
    player = api.player()
    id = player.start(game, ["me"] + ["bot:easy"] * bots)
    page, held = phone(locale="tr-TR", **SMALL), []
    page.add_init_script(HOLD_REMARKS)
    page.route("**/assets/AtTable-*.js", lambda route: held.append(route))
    table.sit(page, api.url, player, id, motion="reduced")
    table.await_turn(page)
    until(lambda: page.evaluate("0") or held)
    before = page.evaluate(BOXES, ".plate, .board, .hand, .scores")

    held[0].continue_()

    expect(page.locator(".plate .portrait")).to_have_count(bots)
    marked = re.compile(r"Bilgisayar\W+(Kolay|\d pas)")
    expect(page.locator(".plate", has_text=marked)).to_have_count(bots)
    assert page.evaluate(BOXES, ".plate, .board, .hand, .scores") == before
    expect(page.locator(".table-talk p")).to_be_visible()
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert not overlap(page, ".table-talk p", CLEAR_OF_TALK)
    page.get_by_role("button", name="Menü").tap()
    page.get_by_role("switch", name="Masa sohbeti").uncheck()
    expect(page.locator(".plate .portrait")).to_have_count(bots)
    expect(page.locator(".table-talk")).to_have_count(0)


def test_a_small_phone_shows_the_piles_count_under_a_hint_and_a_whole_name_in_a_match(phone, api):
    player, page = api.player(), phone(locale="tr-TR", **SMALL)
    page.route("**/assets/AtTable-*.js", lambda route: route.abort())
    table.await_turn(table.sit(page, api.url, player, player.start(options={"target": 151})))
    page.locator(".scores strong").evaluate_all("all => all.forEach(it => it.textContent = 148)")

    name = page.locator(".scores b", has_text="Bilgisayar")
    assert name.evaluate("it => it.scrollWidth <= it.clientWidth")
    page.get_by_role("button", name="İpucu").tap()
    expect(page.locator(".counsel b")).to_be_visible()
    assert not overlap(page, ".counsel", ".size, .tray .card, .hand .card")


def test_a_blamed_move_is_tried_again_and_the_answer_waits_for_it(phone, api):
    player, record = api.player(), played_offline(5204)
    id = ok(player.http.post("/records", json=record))["id"]
    until(lambda: not review(player, id)["rough"], COMPILING, every=0.5)
    found = review(player, id)
    page = table.sit(phone(), api.url, player, id)
    page.get_by_role("link", name="Review").tap()

    version = int(page.locator(".position .table").get_attribute("data-version"))
    lesson = next(it for it in found["lessons"] if it["version"] == version)
    made = next(it["move"]["card"] for it in found["moves"] if it["version"] == version)
    expect(page.locator(".held.hinted [data-card]")).to_have_attribute("data-card", made)
    expect(page.locator("main")).not_to_contain_text(lesson["why"]["text"])
    page.get_by_role("button", name="Try again").tap()
    expect(page.locator(".trying .table")).to_have_attribute("data-version", str(version))
    expect(page.locator(".hinted")).to_have_count(0)
    table.play(page, made)
    verdict = page.get_by_role("dialog", name="The same move again")
    expect(verdict).not_to_contain_text(lesson["why"]["text"])
    verdict.get_by_role("button", name="Try again").tap()
    table.play(page, lesson["better"]["card"])
    verdict = page.get_by_role("dialog", name="That’s the one")
    expect(verdict).to_contain_text(lesson["why"]["text"])
    verdict.get_by_role("button", name="Back to the review").tap()
    expect(page.locator(".weighed .better")).to_contain_text(lesson["why"]["text"])

    page.goto(f"{api.url}/stats")
    makers = [event["seat"] for event in record["events"] if event.get("bonus")]
    own = makers.count(player.view(id)["you"])
    expect(page.locator(".bonuses dd")).to_have_text([str(own), str(len(makers) - own)])
