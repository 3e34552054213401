import json

from playwright.sync_api import expect

from tests.records.records import finished, signed_by
from tests.support.processes import until


def test_each_game_of_a_file_gets_its_own_verdict_and_a_spreadsheet_keeps_none_out(visit, api):
    player = api.player("Şükrü 🃏")
    real = player.get(f"/games/{player.resign(player.start())['id']}/record")
    altered, unknown_engine, later = finished(2), finished(3), finished(4)
    altered["result"]["scores"] = [99, 3]
    next(it for it in unknown_engine["events"] if "engine" in it)["engine"] = "thumb-2"
    later["events"][0]["options"]["jokers"] = 2
    renamed = json.loads(json.dumps(real).replace("kr", "cr"))
    games = [real, later, finished(1), unknown_engine, altered, renamed]
    files = {
        "moves.csv": b"seq,at,seat",
        "games.json": json.dumps(games, indent=1, sort_keys=True).encode("utf-16"),
    }
    page = visit("/open")

    page.get_by_label("Choose a file").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": it} for name, it in files.items()]
    )

    rows = page.locator(".game-row")
    verdicts = ["Played on this", "of unknown origin", "Not fully checked", "Unsound", "Unsound"]
    expect(rows).to_contain_text(verdicts)
    expect(rows.nth(3)).not_to_contain_text("99")
    expect(page.get_by_role("alert")).to_contain_text(["not JSON", "Update Deste to read this"])


def test_an_erased_name_is_no_rewrite_and_any_other_change_is_one(visit, api, server):
    player = api.player("Zeynep")
    game = player.resign(player.start())["id"]
    text = json.dumps(player.get(f"/games/{game}/record"))
    page = visit(f"/g/{game}/replay", player)
    played = page.get_by_role("button", name="Played on this server")
    expect(played).to_be_visible()

    def serve(name):
        record = signed_by(server, json.loads(text.replace("Zeynep", name)))
        page.context.route("**/record", lambda route: route.fulfill(json=record))
        page.reload()

    serve("Mallory")
    expect(page.get_by_role("alert")).to_contain_text("The server has rewritten this game")
    serve("a former player")
    played.click()

    def saved_name():
        with page.expect_download() as download:
            page.get_by_role("button", name="Save the record").click()
        return json.loads(download.value.path().read_text())["seats"][0]["name"]

    until(lambda: saved_name() == "a former player")


def test_a_phone_that_saved_a_game_drops_the_name_of_an_opponent_who_was_erased(visit, api):
    gone, friend = api.player("Gülbahar"), api.player()
    friend.join(table := gone.create(seats=["me", "open"]))
    for player in (gone, friend):
        player.cut(table["id"])
    gone.resign(table["id"])
    page = visit(f"/g/{table['id']}/replay", friend, locale="tr-TR")
    expect(page.locator("[data-verdict=played]")).to_be_visible()
    expect(page.locator("main")).to_contain_text("Gülbahar")

    gone.http.delete("/me")
    page.reload()

    expect(page.locator("main")).to_contain_text("Eski bir oyuncu")
    expect(page.locator("[data-verdict=played]")).to_be_visible()
    page.goto(f"{api.url}/g/{table['id']}")
    expect(page.get_by_role("dialog")).to_contain_text("Eski bir oyuncu")
    expect(page.locator("body")).not_to_contain_text("Gülbahar")


def test_a_changed_key_says_so_and_gets_no_shield_until_it_is_trusted(visit, api):
    player = api.player()
    game = player.resign(player.start())["id"]
    page = visit("/fair", player)
    page.evaluate("localStorage['deste.server'] = JSON.stringify({keys: ['A'.repeat(43)]})")
    page.goto(page.url.replace("/fair", f"/g/{game}/replay"))

    page.get_by_role("button", name="The server’s key has changed").click()
    expect(page.get_by_role("dialog", name="Lawful, but of unknown origin")).to_be_visible()
    page.get_by_role("button", name="Trust the new key").click()

    expect(page.locator("[data-verdict=played]")).to_be_visible()
