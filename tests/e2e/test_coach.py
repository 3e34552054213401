import re

from playwright.sync_api import expect

from tests.coach.asking import COMPILING, review
from tests.e2e import table
from tests.e2e.screens import sign_in
from tests.records.records import played_offline
from tests.support.api import ok
from tests.support.processes import until

API = "**/api/v1/**"


def hinted_card(page):
    return page.locator(".held.hinted [data-card]").first


def test_a_hint_points_at_a_card_and_says_why_while_the_rival_learns_only_of_it(phone, api):
    id, players = api.table()
    seat = players[0].view(id)["turn"]
    page = table.sit(phone(), api.url, players[seat], id)
    rival = table.sit(phone(locale="tr-TR"), api.url, players[1 - seat], id)
    expect(rival.get_by_role("button", name="İpucu")).to_be_disabled()

    page.get_by_role("button", name="Hint").tap()

    expect(page.locator(".counsel b")).to_be_visible()
    given = ok(players[seat].http.post(f"/games/{id}/hint"))
    expect(page.locator(".counsel")).to_contain_text(given["reason"]["text"])
    expect(hinted_card(page)).to_have_attribute("data-card", given["move"]["card"])
    expect(rival.locator(".prompt")).to_contain_text("ipucu istedi")
    expect(rival.locator(".hinted, .counsel")).to_have_count(0)
    table.play(page, given["move"]["card"])
    expect(page.locator(".hinted, .counsel")).to_have_count(0)
    rival.get_by_role("button", name="İpucu").tap()
    expect(rival.locator(".counsel b")).to_have_text(re.compile("^(sinek|karo|kupa|maça) "))
    english = ok(players[1 - seat].http.post(f"/games/{id}/hint"))["reason"]["text"]
    expect(rival.locator(".counsel")).not_to_contain_text(english)


def test_the_review_shows_the_costliest_moves_on_the_table_as_it_was(phone, api):
    player, record = api.player(), played_offline(5201)
    ok(player.http.post("/records", json=record))
    id = record["id"]
    until(lambda: not review(player, id)["rough"], COMPILING, every=0.5)
    found = review(player, id)
    moves = {move["version"]: move for move in found["moves"]}
    page = table.sit(phone(), api.url, player, id)

    page.get_by_role("link", name="Review").tap()

    expect(page.locator(".costliest button")).to_have_count(min(3, len(found["lessons"])))
    second = page.locator(".costliest button").nth(1)
    version = found["moves"][int(second.locator("small").inner_text().split()[-1]) - 1]["version"]
    lesson = next(it for it in found["lessons"] if it["version"] == version)
    second.tap()
    expect(page.locator(".table")).to_have_attribute("data-version", str(lesson["version"]))
    page.get_by_role("button", name="Show the answer").tap()
    expect(hinted_card(page)).to_have_attribute("data-card", lesson["better"]["card"])
    expect(page.locator(".weighed .better")).to_contain_text(lesson["why"]["text"])
    page.get_by_role("button", name="You played").tap()
    own = moves[lesson["version"]]["move"]["card"]
    expect(hinted_card(page)).to_have_attribute("data-card", own)
    page.get_by_role("slider", name="Move").press("End")
    expect(page.locator(".stepper")).to_contain_text("Move 24 of 24Only move")
    shown = page.locator(".ledger dd").all_inner_texts()
    start, cost, luck, end = (int(text.strip("%").replace("−", "-")) for text in shown)
    assert start + cost + luck == end == 100 * found["end"]
    assert abs(cost + 100 * found["cost"]) <= len(found["lessons"])


def test_a_rough_review_gives_way_to_the_full_one(phone, api):
    player, record = api.player(), played_offline(5202)
    ok(player.http.post("/records", json=record))
    until(lambda: not review(player, record["id"])["rough"], COMPILING, every=0.5)
    full = review(player, record["id"])
    rough = full | {"rough": True, "lessons": []}
    page = phone()
    sign_in(page, api.url, player)
    page.clock.install()
    page.route("**/api/**/review", lambda route: route.fulfill(json=rough))
    page.goto(f"{api.url}/g/{record['id']}/review")
    expect(page.get_by_text("A quick first look")).to_be_visible()

    page.unroute("**/api/**/review")
    page.clock.fast_forward(10_000)

    expect(page.get_by_text("A quick first look")).to_be_hidden()
    assert full["lessons"]
    expect(page.locator(".costliest button")).to_have_count(min(3, len(full["lessons"])))


def test_without_the_server_the_coach_says_so_and_reviews_once_it_is_back(phone, api):
    page = table.prefer(phone())
    sign_in(page, api.url, api.player())
    page.route(API, lambda route: route.abort())
    page.goto(f"{api.url}/play/pisti")
    page.get_by_role("button", name="Play offline").tap()
    id = table.game_id(page)
    table.play(page)
    table.await_turn(page)

    page.get_by_role("button", name="Hint").tap()
    expect(page.locator(".counsel")).to_contain_text("what the Expert would play")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Resign").tap()
    page.get_by_role("dialog", name=re.compile("Resign")).get_by_role("button", name="Resign").tap()
    page.get_by_role("link", name="Review").tap()
    expect(page.get_by_role("heading", name="The coach needs the server")).to_be_visible()
    page.unroute(API)

    expect(page.locator(".stepper")).to_contain_text("Move 1 of 1", timeout=table.TIMEOUT)
    expect(page.locator(".ledger")).to_contain_text("On resigning")
    assert page.url.endswith(f"/g/{id}/review")
