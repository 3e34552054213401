"""From the home screen to a table, and back."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.screens import sign_in
from tests.support.processes import until


def view_of(page, server):
    return page.request.get(f"{server.url}/api/v1/games/{table.game_id(page)}").json()


@pytest.mark.parametrize(("name", "seats"), [("Pişti", 2), ("Piles", 4)])
def test_one_tap_deals_a_game_and_back_returns_home(phone, server, name, seats):
    page = table.prefer(phone())
    page.goto(server.url)

    page.get_by_role("link", name=f"Play {name}").tap()

    assert table.await_turn(page)
    assert len(view_of(page, server)["seats"]) == seats
    page.go_back()
    expect(page.get_by_role("link", name=re.compile(f"{name} .*Your move"))).to_be_visible()


def test_one_tap_repeats_what_was_last_set_up(phone, server):
    page = table.prefer(phone())
    page.goto(server.url)
    page.get_by_role("link", name="Set up Pişti").tap()
    for choice in ["Easy", "Four, in pairs", "To 151"]:
        page.get_by_role("radio", name=choice).tap()
    for rule in ["Pişti with the last card", "Bury an opening Jack"]:
        page.get_by_role("switch", name=rule).tap()
    page.get_by_role("button", name="Deal").tap()
    first = view_of(page, server)

    page.goto(server.url)
    page.get_by_role("link", name="Play Pişti Easy · 4 players · to 151").tap()
    again = view_of(page, server)

    assert again["id"] != first["id"]
    for view in [first, again]:
        assert view["options"] == {"target": 151, "last_card_pisti": False, "jack_up": "buried"}
        assert [seat.get("level") for seat in view["seats"]] == [None, "easy", "easy", "easy"]


def test_both_play_buttons_are_visible_on_the_smallest_phone(phone, server):
    page = phone(server.url, viewport={"width": 320, "height": 568})

    last = page.get_by_role("link", name="Play Piles").bounding_box()

    assert last["y"] + last["height"] <= page.get_by_role("navigation").bounding_box()["y"]


OVERLAPPED = """() => [...document.querySelectorAll("main .button, main a")].filter(control => {
    const a = control.getBoundingClientRect();
    return [...document.querySelectorAll("nav, .notice")].some(other => {
        const b = other.getBoundingClientRect();
        return !other.contains(control) && a.top < b.bottom && b.top < a.bottom;
    });
}).map(control => control.ariaLabel ?? control.textContent)"""


@pytest.mark.parametrize("locale", ["en-GB", "tr-TR"])
def test_with_a_notice_no_control_is_covered_however_the_text_wraps(phone, server, locale):
    page = phone(locale=locale, viewport={"width": 320, "height": 568})
    page.context.add_cookies([{"name": "deste_token", "value": "gone", "url": server.url}])
    page.goto(server.url)
    notice, heights = page.locator(".notice"), set()

    # Letter spacing stands for narrower and wider fonts than this machine has.
    for spacing in [-2, -1, 0, 1, 2, 3]:
        notice.evaluate("(it, px) => it.style.letterSpacing = `${px}px`", spacing)
        heights.add(notice.bounding_box()["height"])
        assert page.evaluate(OVERLAPPED) == []

    assert len(heights) > 1


def test_damaged_settings_still_give_a_game(phone, server):
    page = phone()
    page.add_init_script(
        """localStorage['deste.prefs'] = '{"theme": 7, "speed": "instant", "language": "xx"}';
        localStorage['deste.piles'] = '{"level": "god", "players": 3, "options": {"cover": 1}}'"""
    )

    page.goto(f"{server.url}/play/piles")

    assert view_of(page, server)["options"] == {"cover": "value"}


def test_home_and_statistics_show_the_streak_and_the_best(phone, server, api):
    player, rival = api.player(), api.player()
    for loser in [rival, rival, player, rival]:
        view = player.create("pisti", ["me", "open"])
        rival.join(view)
        for person in [player, rival]:
            person.cut(view["id"])
        loser.resign(view["id"])
    until(lambda: player.get("/me")["stats"]["pisti"]["played"] == 4)
    page = phone()
    sign_in(page, server.url, player)

    page.goto(server.url)

    figures = page.get_by_role("definition")
    expect(figures).to_have_text(["1", "2", "0", "–"])
    page.get_by_role("link", name="Statistics").tap()
    expect(figures).to_have_text(["4", "75%", "1", "2"])
    expect(page.locator(".margins")).to_have_accessible_name(
        "Won (ended early), Won (ended early), Lost (ended early), Won (ended early)"
    )
    expect(page.get_by_text("3 of 4 won")).to_be_visible()
    page.get_by_role("radio", name="Piles").tap()
    expect(page.get_by_text("Finish a game of Piles")).to_be_visible()


def test_games_that_wait_for_you_come_first_and_names_stay_text(phone, server, api):
    id, players = api.table()
    turn = players[0].view(id)["turn"]
    player = players[1 - turn]
    yours = player.start("piles")
    player.await_turn(yours)
    invited = player.create("pisti", ["me", "open"])
    api.player("<b>Ilgın</b>").join(invited)
    player.cut(invited["id"])
    page = phone()
    sign_in(page, server.url, player)

    page.goto(server.url)

    games = page.get_by_role("list", name="Games to continue").get_by_role("link")
    expect(games).to_contain_text(["Your move", "<b>Ilgın</b>", "Their move"])
    games.first.tap()
    assert table.game_id(page) == yours


@pytest.mark.parametrize("network", ["refuses", "stalls"])
def test_a_game_that_cannot_reach_the_server_is_offered_offline(phone, server, network):
    page = table.prefer(phone())
    page.route("**/api/**", lambda route: route.abort() if network == "refuses" else None)
    page.goto(server.url)

    page.get_by_role("link", name="Play Pişti").tap()
    page.get_by_role("button", name="Play offline").tap()

    table.play(page)
    expect(page.locator("main")).to_have_attribute("data-link", "local")


def test_home_says_that_you_are_offline_without_moving_the_play_buttons(phone, server):
    page, held = phone(viewport={"width": 320, "height": 568}), []
    page.route("**/assets/Offline-*.js", lambda route: held.append(route))
    page.route("**/api/**", lambda route: route.abort())
    page.goto(server.url)
    until(lambda: page.wait_for_timeout(20) or held)
    play = page.get_by_role("link", name="Play Piles")
    before = play.bounding_box()

    held[0].continue_()

    expect(page.get_by_text("You are offline.")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("status").filter(has_text="history work")).to_be_visible()
    assert play.bounding_box() == before


def test_a_home_that_was_left_alone_says_when_the_network_goes_and_returns(phone, server):
    page = phone()
    page.clock.install()
    with page.expect_response("**/assets/Offline-*.js"):
        page.goto(server.url)
    count = page.locator(".quick-section small").first
    expect(count).not_to_be_empty()
    page.clock.fast_forward("00:31")
    expect(count).to_be_empty()

    page.context.set_offline(True)
    expect(page.get_by_text("You are offline.")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("You are offline.")).to_be_hidden()


def test_trying_again_deals_once_the_server_is_back(phone, server):
    page = table.prefer(phone())
    page.route("**/api/**", lambda route: route.abort())
    page.goto(f"{server.url}/play/pisti")
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")

    page.unroute("**/api/**")
    page.get_by_role("button", name="Try again").tap()

    assert view_of(page, server)["offline"] is False
