"""Storage that is full, blocked or damaged, and storage written by an earlier release."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.offline.device import (
    await_screens,
    await_stored,
    play_offline,
    player_of,
    store,
    stored,
)

V1 = Path(__file__).parents[2] / "stored" / "v1" / "browser" / "indexeddb.json"

# No storage, and requests that carry no cookie.
BLOCKED = """
    const deny = () => { throw new DOMException("Access is denied", "SecurityError") };
    IDBFactory.prototype.open = deny;
    Object.defineProperty(window, "localStorage", { get: deny });
    const send = fetch;
    window.fetch = (address, asking) => send(address, { ...asking, credentials: "omit" });
"""


def plays_on(page, warning):
    expect(page.get_by_text(warning).first).to_be_visible()
    table.play(page)
    assert table.await_turn(page)
    assert len(table.hand(page)) == 3


def test_full_storage_is_reported_and_online_play_goes_on(phone, server):
    page = table.prefer(phone(f"{server.url}/healthz"))
    quota = {"origin": server.url, "quotaSize": 1}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)

    page.goto(f"{server.url}/play/pisti")

    plays_on(page, "storage is full")


def test_blocked_storage_is_reported_and_online_play_goes_on(phone, server):
    page = phone()
    page.add_init_script(BLOCKED)

    page.goto(f"{server.url}/play/pisti")

    plays_on(page, "storage is blocked")


def test_damaged_storage_is_reported_and_the_game_is_fetched_again(phone, server, api):
    game = (me := api.player()).start()
    page = table.sit(phone(), server.url, me, game)
    kept = await_stored(page, "games", game, lambda it: it and len(it["events"]) > 3)
    kept["events"][0] = {"seq": 1, "type": "deck_cut"}
    rubbish = {"outbox": {game: "?"}, "summaries": {"x": 7}, "me": {"": []}, "identity": {"": None}}
    store(page, server.url, rubbish | {"games": {game: kept}})

    page.goto(f"{server.url}/g/{game}")

    plays_on(page, "storage is damaged")


def held(stores, **like):
    [id] = [it["id"] for it in stores["summaries"].values() if like.items() <= it.items()]
    return id


def test_a_store_of_format_1_opens_on_a_server_that_never_knew_the_device(phone, server, api):
    stores = json.loads(V1.read_text())
    online = held(stores, offline=False, status="over")
    unsent = held(stores, offline=True, status="over")
    going = held(stores, offline=True, status="playing")
    page = table.prefer(phone())
    store(page, server.url, stores)

    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("no longer knows this device")
    page.get_by_role("button", name="Carry on").tap()

    await_stored(page, "summaries", unsent, lambda it: "device" not in it)
    assert [it["id"] for it in player_of(page, api).get("/me/games")["games"]] == [unsent]
    page.locator(f"a[href='/g/{going}']").tap()
    table.play(page)
    page.goto(f"{server.url}/history")
    page.locator(f"a[href*='{online}']").first.tap()
    expect(page.locator(".table")).to_be_visible()
    assert stored(page)["games"][online] == stores["games"][online]


def test_a_record_that_does_not_replay_is_refused_at_its_bad_move_and_kept(phone, server, api):
    stores = json.loads(V1.read_text())
    game = held(stores, offline=True, status="over")
    record = stores["records"][game]
    first, second = [it for it in record["events"] if it["type"] == "card_played"][:2]
    second["card"] = first["card"]
    only = {name: {game: it[game]} if game in it else {} for name, it in stores.items()}
    page = phone()
    store(page, server.url, only)

    page.goto(server.url)

    expect(page.get_by_role("alert")).to_contain_text(f"at step {second['seq']}.")
    after = stored(page)
    assert after["records"][game] == record
    assert after["summaries"][game]["refusal"]["code"] == "record_unsound"
    assert player_of(page, api).get("/me/games")["games"] == []


def test_with_site_data_blocked_the_player_is_told_what_a_reload_costs(
    start_browser, proxy, tmp_path
):
    settings = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (profile := tmp_path / "phone" / "Default").mkdir(parents=True)
    (profile / "Preferences").write_text(json.dumps(settings))
    page = start_browser()

    page.goto(f"{proxy.url}/play/pisti")

    plays_on(page, "you lose your player and your seat")
    with proxy.suffering("drop"):
        table.play(page)
        expect(page.locator(".game-notice")).to_contain_text("Keep this page open")


def test_both_kinds_of_game_go_on_while_the_database_hangs_and_none_is_lost(phone, proxy):
    page = table.prefer(phone())
    page.add_init_script("if (!localStorage.healed) IDBFactory.prototype.open = () => ({})")
    page.goto(f"{proxy.url}/play/pisti")
    plays_on(page, "storage isn’t responding")
    await_screens(page)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Home").tap()
    with proxy.suffering("drop"):
        game = play_offline(page, "Pişti")
        table.play(page)
        table.await_turn(page)
        hand = table.hand(page)

    page.evaluate("localStorage.healed = 1")
    page.goto(proxy.url)

    page.locator(f"a[href='/g/{game}']").tap()
    table.await_turn(page)
    assert table.hand(page) == hand
