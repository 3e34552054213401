import json

from playwright.sync_api import expect

from tests.records.records import played_offline
from tests.support.api import ok
from tests.support.processes import deste


def test_history_is_paged_and_filtered_and_keeps_its_place(visit, api):
    player = api.player()
    records = [played_offline(3000 + seed, seats=("Ada", "bot:easy")) for seed in range(40)]
    for record in records:
        ok(player.http.post("/records", json=record))
    player.resign(player.start("piles"))
    in_play = player.start()
    page = visit("/history", player)
    rows = page.locator(".game-row")

    expect(rows).to_have_count(30)
    expect(rows.first).to_have_attribute("href", f"/g/{in_play}")
    rows.last.scroll_into_view_if_needed()
    expect(rows).to_have_count(42)

    rows.nth(37).click()
    expect(page.locator(".replay")).to_be_visible()
    page.get_by_role("button", name="Back", exact=True).click()
    expect(rows.nth(37)).to_be_in_viewport()
    expect(rows.nth(37)).to_be_focused()

    page.get_by_role("radio", name="Won").check()
    expect(rows).to_have_count(sum(record["result"]["winner"] == 0 for record in records))
    page.get_by_role("radio", name="Piles").check()
    expect(page.get_by_text("No such games")).to_be_visible()
    page.get_by_role("radio", name="Lost").check()
    page.reload()
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("by resignation")


def test_all_games_download_as_a_file_that_verifies_and_that_another_phone_opens(visit, api):
    player = api.player("<b>Ada</b>")
    for game in ("pisti", "piles"):
        player.resign(player.start(game))
    page = visit("/history", player)

    page.get_by_role("button", name="Your records").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download all my games").click()

    file = download.value.path()
    assert json.loads(file.read_text()) == player.get("/me/export")
    assert deste("verify", file).stdout.endswith("In all: 2 lawful, but of unknown origin.\n")
    other = visit("/open")
    other.get_by_label("Choose a file").set_input_files(file)
    expect(other.locator(".game-row")).to_have_count(2)
    expect(other.locator(".game-row").first).to_contain_text("<b>Ada</b>")
    other.locator(".game-row").first.click()
    expect(other.get_by_role("button", name="Played on this server")).to_be_visible()
