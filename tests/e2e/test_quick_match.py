import re

from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.friends import button
from tests.e2e.quick import skip_to_the_offer
from tests.e2e.screens import sign_in
from tests.multiplayer.tables import seat


def test_two_strangers_meet_by_a_call_back_and_one_blocks_the_other(server, api, phone):
    ada, bora = api.player("Ada"), api.player("Bora")
    first, second = table.prefer(phone()), table.prefer(phone())
    for page, player in ((first, ada), (second, bora)):
        sign_in(page, server.url, player)
        page.goto(server.url)
    alias = bora.get("/me/public-name")["alias"]

    first.get_by_role("link", name="Quick match Pişti").tap()
    expect(first.get_by_text("Nobody else is waiting")).to_be_visible()
    skip_to_the_offer(first)
    first.get_by_role("button", name="Play while you wait").tap()
    table.await_turn(first)
    with first.expect_request(lambda it: it.method == "POST" and it.url.endswith("/quick-match")):
        first.reload()
    second.get_by_role("link", name="Quick match Pişti 1 waiting").tap()
    expect(first.get_by_role("dialog")).to_contain_text(alias)
    button(first, "Go to the table").tap()

    game = table.game_id(second)
    expect(first).to_have_url(re.compile(game))
    for page in (first, second):
        expect(page.locator(".hand button")).to_have_count(4)
        expect(button(page, "Hint")).to_have_count(0)
    expect(first.locator(".table")).to_contain_text(alias)
    expect(first.locator(".table")).not_to_contain_text("Bora")

    button(first, "Menu").tap()
    button(first, "Block…").tap()
    button(first, f"Block: {alias}").tap()
    expect(button(first, f"Unblock: {alias}")).to_be_visible()
    bora.resign(game)
    expect(button(second, "Rematch")).to_be_visible()
    expect(first.get_by_role("link", name="New opponent")).to_be_visible()
    expect(button(first, "Rematch")).to_have_count(0)
    for page in (first, second):
        page.get_by_role("link", name="New opponent").tap()
        expect(page.get_by_text("Nobody else is waiting")).to_be_visible()

    button(first, "Stop waiting").tap()
    first.goto(f"{server.url}/settings")
    button(first, "Blocked players").tap()
    button(first, f"Unblock: {alias}").tap()
    expect(first.get_by_text("You have blocked nobody")).to_be_visible()
    expect(second.get_by_text("Nobody else is waiting")).to_be_visible()

    skip_to_the_offer(second)
    second.get_by_role("button", name="Seat the computer").tap()
    expect(second.locator(".hand button")).to_have_count(4)
    assert [it["kind"] for it in bora.view(table.game_id(second))["seats"]] == ["human", "bot"]
    bora.resign(table.game_id(second))
    expect(second.locator("[data-check=sound]")).to_be_visible()


def test_waiting_goes_on_in_the_open_game_and_ends_when_a_clock_starts(server, api, phone):
    ada, page = api.player(), table.prefer(phone())
    kept = ada.start("piles")
    ada.resign(seat(ada, api.player()))
    sign_in(page, server.url, ada)
    page.goto(server.url)
    expect(page.locator(".game-link")).to_be_visible()
    page.get_by_role("link", name="Quick match Piles").tap()
    skip_to_the_offer(page)
    page.get_by_role("button", name="Play while you wait").tap()
    expect(page).to_have_url(re.compile(kept))

    seat(api.player(), ada, clock=600)

    expect(page.get_by_text("the search for a quick match has stopped")).to_be_visible()
