"""Linking devices, recovery, downloading, and what the app says about this device."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.screens import sign_in
from tests.support.browser import PLAIN_HOST
from tests.support.processes import until


@pytest.fixture
def devices_of(phone, server):
    def open_as(player=None, url=server.url, path="/devices"):
        page = phone()
        if player:
            sign_in(page, url, player)
        page.goto(url + path)
        return page

    return open_as


def secret(page, button):
    page.get_by_role("button", name=button).last.tap()
    return page.get_by_role("dialog").get_by_role("code").inner_text()


def enter(page, code):
    page.get_by_label("Link code or recovery key").fill(code)
    page.get_by_role("button", name="Link this device").tap()


def active_games(page):
    return page.get_by_role("list", name="Games to continue").get_by_role("link")


def test_a_typed_code_links_once_and_loses_neither_sides_games(devices_of, api):
    first, second = api.player("Ada"), api.player()
    first.start("pisti")
    second.start("piles")
    code = secret(devices_of(first), "Show a code")
    other, late = devices_of(second), devices_of()

    enter(other, code.lower().replace("-", " "))

    expect(other.get_by_text("You now play as Ada.")).to_be_visible()
    expect(active_games(other)).to_have_count(2)
    enter(late, code)
    expect(late.get_by_text("already used")).to_be_visible()


def test_a_scanned_code_links_only_once_the_player_agrees(devices_of, api, server):
    player = api.player("Ada")
    shown = devices_of(player)
    code = secret(shown, "Show a code")
    expect(shown.get_by_role("img", name="QR code")).to_be_visible()

    page = devices_of(path=f"/devices#{code}")

    expect(page.get_by_role("dialog", name="Link this device?")).to_be_visible()
    assert page.url == f"{server.url}/devices"
    assert page.request.get(f"{server.url}/api/v1/me").status == 401
    page.get_by_role("dialog").get_by_role("button", name="Link this device").tap()
    expect(page.get_by_text("You now play as Ada.")).to_be_visible()


def test_a_code_that_has_run_out_is_taken_off_the_screen(devices_of, api):
    page = devices_of(api.player())
    page.clock.install()
    code = secret(page, "Show a code")
    page.clock.run_for(1000)

    page.clock.fast_forward("10:01")

    expect(page.get_by_text("This code has run out.")).to_be_visible()
    assert secret(page, "Get a new code") != code


def test_a_recovery_key_brings_games_back_until_it_is_replaced(devices_of, api, server):
    player = api.player("Ada")
    player.start("piles")
    lost = devices_of(player, url=f"http://{PLAIN_HOST}:{server.port}")
    old = secret(lost, "Make a key")
    lost.keyboard.press("Escape")
    lost.get_by_role("button", name="Make a new key").tap()
    key = secret(lost, "Make a new key")
    lost.get_by_role("button", name="Copy").tap()
    expect(lost.get_by_text("Copied.")).to_be_visible()
    with lost.expect_download() as saving:
        lost.get_by_role("link", name="Save as a file").tap()
    assert key in saving.value.path().read_text()
    page = devices_of()

    enter(page, old)
    expect(page.get_by_text("That code is wrong")).to_be_visible()
    enter(page, key)
    page.get_by_role("button", name="Keep them").tap()

    expect(active_games(page)).to_contain_text(["Piles"])


def test_all_games_download_as_records(devices_of, api):
    player = api.player()
    games = {player.resign(player.start(game))["id"] for game in ["pisti", "piles"]}
    until(lambda: len(player.get("/me/games", status="over")["games"]) == 2)
    page = devices_of(player)

    with page.expect_download() as saving:
        page.get_by_role("button", name="Download all games").tap()

    assert {record["id"] for record in json.loads(saving.value.path().read_text())} == games


def test_a_device_that_the_server_has_forgotten_is_told_and_can_carry_on(phone, server):
    page = phone()
    page.context.add_cookies([{"name": "deste_token", "value": "gone", "url": server.url}])
    page.goto(server.url)
    notice = page.get_by_role("alert")
    expect(notice).to_contain_text("no longer knows this device")

    notice.get_by_role("button", name="Carry on").tap()

    expect(notice).to_be_hidden()
    assert page.request.get(f"{server.url}/api/v1/me").ok


def test_blocked_storage_is_told_at_the_table_and_at_home_and_play_goes_on(phone, server):
    page = phone()
    page.add_init_script(
        """for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, {
            get() { throw new DOMException("", "SecurityError") },
        })"""
    )

    page.goto(f"{server.url}/play/pisti")

    expect(page.get_by_text("storage is blocked")).to_be_visible()
    table.play(page)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("storage is blocked")


def test_a_refused_upload_is_told_with_its_first_bad_step(phone, server):
    def alter(route):
        record = route.request.post_data_json
        record["events"][2]["deck"].reverse()
        route.continue_(post_data=json.dumps(record))

    page = table.prefer(phone())
    page.route("**/api/v1/{games,players/first-game}", lambda route: route.abort())
    page.route("**/api/v1/records", alter)
    page.goto(f"{server.url}/play/pisti")
    page.get_by_role("button", name="Play offline").tap()
    table.await_turn(page)

    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Resign").tap()
    page.get_by_role("dialog", name=re.compile("Resign")).get_by_role("button", name="Resign").tap()
    page.get_by_role("link", name="Home").tap()

    expect(page.get_by_role("alert")).to_contain_text("at step 3. It stays on this device.")
