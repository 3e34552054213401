import pytest
from playwright.sync_api import expect

from tests.e2e.daily import three_days
from tests.e2e.screens import Walk, sign_in
from tests.support.api import ok
from tests.support.passing_days import calendar_server

ALTER_SEALS = """localStorage["deste.seals"] =
    localStorage["deste.seals"].replace(/[0-9a-f]{64}/g, "0".repeat(64))"""
SAID = {
    "alone": "You are the first to finish",
    "expert": "Expert",
    "checked": "the seal that this device was shown a day ahead",
    "company": " of 2",
    "practice": "Practice counts in no ranking",
    "friend": "Deniz",
    "home-taken": "Played your cards",
    "challenger": "Şükrü",
}


def test_three_days_of_deals_and_a_challenge(phone, api_of, tmp_path):
    with calendar_server(tmp_path) as server:
        walk = Walk(phone(), api_of(server))

        for screen in three_days(walk, server, phone):
            if screen in SAID:
                expect(walk.page.locator("body")).to_contain_text(SAID[screen])
            if screen == "checked":
                expect(walk.page.locator(".checked")).to_contain_text("Nobody cuts a daily deal")
                walk.page.evaluate(ALTER_SEALS)
                walk.page.reload()
                walk.expect_visible("[data-check=unsound]")
            if screen == "company":
                walk.page.evaluate("navigator.share = async it => { window.line = it.text }; 0")
                walk.page.get_by_role("button", name="Share").tap()
                line = walk.page.wait_for_function("window.line").json_value()
                assert " par · Ranked " in line and line.endswith(f"{server.url}/daily/pisti")
    assert "Traceback" not in server.output, server.output


@pytest.mark.parametrize(
    ("path", "shown"), [("challenge", ".rivals-page input"), ("compare/par", ".side-by-side")]
)
def test_a_page_that_could_not_be_fetched_recovers_by_itself(phone, server, api, path, shown):
    player, page = api.player(), phone()
    daily = path != "challenge"
    game = ok(player.http.post("/daily/pisti"))["id"] if daily else player.start()
    player.play_out(game)
    sign_in(page, server.url, player)
    page.route(f"**/games/{game}/*", lambda route: route.abort())
    page.goto(f"{server.url}/g/{game}/{path}")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()

    page.unroute(f"**/games/{game}/*")
    page.evaluate("dispatchEvent(new Event('online'))")

    expect(page.locator(shown)).to_be_visible()
