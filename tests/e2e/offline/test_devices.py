"""One player on several devices, and devices that lose part of what they hold."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.offline.device import await_stored, player_of, store
from tests.support.api import ok


def enter_code(page, url, code):
    page.goto(f"{url}/devices")
    page.get_by_label("Link code or recovery key").fill(code)
    page.get_by_role("button", name="Link this device").tap()


def continuable(page):
    return page.get_by_role("list", name="Games to continue").get_by_role("link")


def test_a_code_links_a_second_device_once_and_both_keep_their_games(phone, server, api):
    first, second = (table.prefer(phone()) for _ in range(2))
    for page in (first, second):
        page.goto(f"{server.url}/play/pisti")
        table.await_turn(page)
    game, hand = table.game_id(first), table.hand(first)
    first.goto(f"{server.url}/devices")
    first.get_by_role("button", name="Show a code").tap()
    code = first.locator(".secret code").inner_text()

    enter_code(second, server.url, code.lower())

    expect(continuable(second)).to_have_count(2)
    second.locator(f"a[href='/g/{game}']").tap()
    table.await_turn(second)
    assert table.hand(second) == hand
    first.goto(server.url)
    expect(continuable(first)).to_have_count(2)
    enter_code(second, server.url, code)
    expect(second.get_by_text("wrong, already used or out of date")).to_be_visible()


def test_a_recovery_key_brings_the_games_to_a_new_phone_which_can_download_them(phone, server, api):
    lost = api.player()
    finished = lost.resign(lost.start())["id"]
    lost.start("piles")
    page = phone()

    enter_code(page, server.url, ok(lost.http.post("/me/recovery-key"))["key"])
    page.get_by_role("button", name="Keep them").tap()

    expect(continuable(page)).to_have_count(1)
    page.goto(f"{server.url}/devices")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Download all games").tap()
    assert [it["id"] for it in json.loads(Path(saving.value.path()).read_text())] == [finished]


def test_the_player_outlives_the_loss_of_the_cookie_and_then_of_the_store(phone, server, api):
    page = table.prefer(phone())
    page.goto(f"{server.url}/play/pisti")
    table.await_turn(page)
    me, game = player_of(page, api), table.game_id(page)

    page.context.clear_cookies()
    with page.expect_response("**/api/v1/me"):
        page.reload()
    table.play(page)
    table.await_turn(page)
    page.goto(f"{server.url}/healthz")
    wipe = {"origin": server.url, "storageTypes": "indexeddb,local_storage"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", wipe)
    page.goto(f"{server.url}/g/{game}")

    table.play(page)
    assert await_stored(page, "identity", "") == {"id": me.id, "name": me.get("/me")["name"]}


def test_a_player_whom_the_server_remembers_again_is_joined_to_the_new_one(phone, server, api):
    former, new = api.player(), api.player()
    former.start()
    new.start()
    page = phone(server.url)
    expect(page.get_by_role("link", name="Play Pişti")).to_be_visible()
    identity = {"id": new.id, "name": "", "token": new.token, "former": [former.token]}
    store(page, server.url, {"identity": {"": identity}})

    page.goto(server.url)

    expect(continuable(page)).to_have_count(2)
    await_stored(page, "identity", "", lambda it: it["former"] == [])
