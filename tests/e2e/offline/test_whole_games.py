"""Games dealt on the device, and their way to the server."""

import json

from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.offline.device import (
    await_screens,
    await_service_worker,
    await_stored,
    play_offline,
    player_of,
    store,
    stored,
)
from tests.support.browser import PLAIN_HOST
from tests.support.processes import deste, until


def uploaded(summary):
    return summary and "device" not in summary


def resign(page):
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Resign").tap()
    page.locator("dialog .danger").last.tap()
    expect(page.locator(table.RESULT)).to_be_visible()


def test_an_offline_game_survives_a_restart_and_uploads_once_however_often_it_is_sent(
    start_browser, proxy, api, tmp_path
):
    page = table.prefer(start_browser())
    page.goto(proxy.url)
    await_service_worker(page)
    proxy.begin("portal")
    game = play_offline(page, "Piles")
    table.play(page)
    table.await_turn(page)
    hand, version = table.hand(page), table.version(page)
    assert [it.url for it in page.workers if "/assets/worker" in it.url]

    page = table.prefer(start_browser())
    page.goto(proxy.url)
    page.get_by_role("list", name="Games to continue").get_by_role("link").tap()
    table.await_turn(page)
    assert (table.hand(page), table.version(page)) == (hand, version)
    table.play_out(page)
    assert await_stored(page, "summaries", game, lambda it: it["result"])["device"] == "unsent"

    answers = []

    def lose_first_answer(route):
        answers.append((answer := route.fetch()).status)
        route.abort() if answer.status == 201 else route.fulfill(response=answer)

    page.context.route("**/api/v1/records", lose_first_answer)
    proxy.heal()
    summary = await_stored(page, "summaries", game, uploaded)

    me = player_of(page, api)
    assert [status for status in answers if status != 401] == [201, 200]
    assert [(it["id"], it["offline"]) for it in me.get("/me/games")["games"]] == [(game, True)]
    stats = me.get("/me")["stats"]["piles"]
    assert stats["played"] == stats[summary["outcome"]] == 1
    (tmp_path / "record.json").write_text(json.dumps(stored(page)["records"][game]))
    verdict = deste("verify", tmp_path / "record.json")
    assert verdict.returncode == 0, verdict.stdout
    assert "not checked" not in verdict.stdout


def test_history_in_another_tab_follows_an_upload_and_a_lost_game_is_sent_again(phone, proxy, api):
    page = table.prefer(phone(service_workers="allow"))
    page.goto(proxy.url)
    expect(page.get_by_text("ready to work offline")).to_be_visible(timeout=table.TIMEOUT)
    history = page.context.new_page()
    history.goto(f"{proxy.url}/history")

    with proxy.suffering("drop"):
        game = play_offline(page, "Pişti")
        table.play(page)
        resign(page)
        expect(page.locator(table.RESULT)).to_contain_text("Streak")
        expect(row := history.locator(f"a[href*='{game}']")).to_contain_text("not uploaded yet")
        unsent = stored(page)
        page.close()
        history.goto("about:blank")

    # The phone now believes that the game is on the server, as it would after a restore.
    me = api.player()
    del unsent["summaries"][game]["device"]
    identity = {"id": me.id, "name": "", "token": me.token}
    store(history, proxy.url, unsent | {"identity": {"": identity}, "me": {}})
    history.goto(f"{proxy.url}/history")

    until(lambda: [it["id"] for it in me.get("/me/games")["games"]] == [game])
    expect(row).to_contain_text("offline")
    expect(row).not_to_contain_text("not uploaded yet")


def test_online_and_offline_games_play_on_a_plain_http_origin(phone, proxy, api):
    page = table.prefer(phone())
    page.goto(f"http://{PLAIN_HOST}:{proxy.port}")
    assert page.evaluate("[isSecureContext, crypto.subtle ?? null]") == [False, None]
    page.get_by_role("link", name="Play Pişti").tap()
    table.play(page)
    resign(page)
    me = player_of(page, api)
    page.get_by_role("link", name="Home").tap()
    await_screens(page)

    with proxy.suffering("drop"):
        play_offline(page, "Pişti")
        table.play(page)
        resign(page)

    until(lambda: me.get("/me")["stats"]["pisti"]["lost"] == 2)
