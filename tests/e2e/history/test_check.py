import json
from pathlib import Path

from playwright.sync_api import expect

from deste.api.request import COOKIE
from tests.e2e import table
from tests.records.records import signed_by, verdict_on
from tests.support.api import ok, play_together
from tests.support.browser import PLAIN_HOST
from tests.support.processes import until

STORED = Path(__file__).parents[2] / "stored" / "v1"


def upload(page, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Choose a file").set_input_files(file)


def with_two_non_taking_cards_swapped(record):
    """Another legal game, and the first event at which it differs."""
    for first, second in zip(record["events"], record["events"][2:], strict=False):
        if first["type"] == second["type"] == "card_played" and first["seat"] == second["seat"]:
            first["card"], second["card"] = second["card"], first["card"]
            if verdict_on(record).verdict == "sound":
                return first, second["card"]
            first["card"], second["card"] = second["card"], first["card"]
    raise AssertionError("This game has no two such cards")


def test_an_honest_game_ends_with_a_check_mark_also_on_plain_http(visit, api, server):
    player = api.player()
    game = player.create()["id"]
    page = visit(f"/g/{game}", player, origin=f"http://{PLAIN_HOST}:{server.port}")
    assert page.evaluate("crypto.subtle") is None
    expect(page.locator(table.READY)).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    page.get_by_text("The seal on this deck").click()
    noted = [player.view(game)["commitment"], player.events(game)[1]["entropy"]]
    expect(page.get_by_role("definition")).to_have_text(noted)

    player.play_out(game)

    page.get_by_role("button", name="Played on this server").click()
    findings = page.get_by_role("dialog", name="Played on this server")
    expect(findings).to_contain_text("Your own cut went into the shuffle")
    expect(findings).to_contain_text("48 moves compared with what this device saw")
    expect(findings).to_contain_text("24 moves by the computer came out the same")
    findings.get_by_role("link", name="What this proves").click()
    expect(page.get_by_role("heading", name="Offline games")).to_be_visible()


def test_a_check_that_lacked_the_servers_key_is_made_again_when_the_network_returns(
    phone, server, api
):
    player = api.player()
    game = player.resign(player.start())["id"]
    page = phone()
    page.route("**/api/v1/server", lambda route: route.abort())
    page.context.add_cookies([{"name": COOKIE, "value": player.token, "url": server.url}])
    page.goto(f"{server.url}/g/{game}")
    expect(page.get_by_role("button", name="Lawful, but of unknown origin")).to_be_visible()

    page.unroute("**/api/v1/server")
    page.evaluate("dispatchEvent(new Event('online'))")

    expect(page.get_by_role("button", name="Played on this server")).to_be_visible()


def test_another_legal_game_is_exposed_by_the_device_that_played_and_by_no_other(
    visit, api, server
):
    player, friend = api.player(), api.player()
    view = player.create(seats=["me", "open"])
    game = view["id"]
    ok(friend.join(view))
    friend.cut(game)
    page = visit(f"/g/{game}", player)
    asked = []
    page.context.route("**/record*", lambda route: asked.append(route))
    until(lambda: page.evaluate("0") == 0 and player.view(game)["table"])
    play_together(game, [player, friend])
    forged = player.get(f"/games/{game}/record")
    del forged["signature"]
    event, seen = with_two_non_taking_cards_swapped(forged)
    forged = signed_by(server, forged)

    expect(page.get_by_text("Checking the deal")).to_be_visible()
    until(lambda: page.evaluate("0") == 0 and asked)
    for route in asked:
        route.fulfill(json=forged)

    alarm = page.get_by_role("alert").filter(has_text="Unsound")
    expect(alarm).to_contain_text(f"Event {event['seq']}: This is not what this device saw")
    expect(alarm.get_by_role("definition")).to_have_text(["card", event["card"], seen])
    page.get_by_role("button", name="Details").click()
    expect(page.get_by_text("signed this record, and the seal that it showed")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".replay > .alarm")).to_contain_text(f"Event {event['seq']}")
    other = visit("/open")
    upload(other, json.dumps(forged).encode())
    other.get_by_role("button", name="Played on this server").click()
    expect(other.get_by_role("dialog")).to_contain_text("This device did not play the game")


def test_a_record_that_cannot_be_fetched_is_called_unchecked_until_it_can(visit, api):
    player = api.player()
    game = player.resign(player.start())["id"]
    page = visit("/fair")
    page.context.route("**/record*", lambda route: route.abort())
    key = ok(player.http.put(f"/games/{game}/share"))["key"]
    page.goto(page.url.replace("/fair", f"/g/{game}/replay?key={key}"))

    page.get_by_role("button", name="Not checked yet").click()
    page.context.unroute("**/record*")
    page.get_by_role("button", name="Try again").click()

    expect(page.get_by_role("dialog", name="Played on this server")).to_be_visible()


def test_a_file_is_replayed_up_to_its_first_fault_or_refused_with_its_cause(visit):
    text = (STORED / "pisti.json").read_text()
    record = json.loads(text)
    take = next(event for event in record["events"] if event["type"] == "pile_taken")
    take["bonus"] += 10
    page = visit("/open")

    upload(page, text[:2000].encode())
    expect(page.get_by_role("alert")).to_contain_text("cut off before its end")

    upload(page, json.dumps(record, indent=2).encode("utf-16"))
    expect(page.get_by_role("alert")).to_contain_text(f"Event {take['seq']}: This is not what")
    page.get_by_role("button", name="To the end").click()
    expect(page.locator(".table")).to_have_attribute("data-version", str(take["seq"] - 1))

    page.go_back()
    upload(page, json.dumps(record | {"secret": "0" * 64}).encode())
    expect(page.get_by_role("alert")).to_contain_text("not the one that was sealed")


def test_an_offline_game_is_checked_with_no_server_and_kept_until_one_can_judge_it(visit):
    page = visit("/fair")
    page.context.route("**/api/**", lambda route: route.abort())
    page.goto(page.url.replace("/fair", "/play/pisti"))
    page.get_by_role("button", name="Play offline").click()
    expect(page.locator(table.READY)).to_be_visible()
    table.play(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("dialog", name="Resign").get_by_role("button", name="Resign").click()

    page.get_by_role("button", name="Lawful, but of unknown origin").click()
    expect(page.get_by_text("the player’s own device held the deck")).to_be_visible()
    page.goto(page.url.split("/g/")[0] + "/history")
    page.get_by_role("link", name="not uploaded yet").click()
    expect(page.locator("[data-check=sound]")).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Your records").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download all my games").click()

    [record] = json.loads(download.value.path().read_text())
    assert verdict_on(record).verdict == "sound"

    page.context.unroute("**/api/**")
    too_old = {"status": 422, "code": "update_needed", "detail": "Update Deste."}
    page.context.route("**/records", lambda route: route.fulfill(status=422, json=too_old))
    with page.expect_response("**/records"):
        page.reload()
    expect(page.get_by_role("link", name="not uploaded yet")).to_be_visible()
    page.context.unroute("**/records")
    with page.expect_response(lambda it: it.url.endswith("/records") and it.status == 201):
        page.reload()
