import re

from playwright.sync_api import expect

RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def named(card):
    return f"{RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_position(page, seq):
    expect(page.locator(".replay .table")).to_have_attribute("data-version", str(seq))
    expect(page).to_have_url(re.compile(rf"/{seq}(\?|$)"))


def test_a_game_is_stepped_scrubbed_and_played_through_and_every_move_has_an_address(visit, api):
    player = api.player()
    view = player.finished()
    events = player.events(view["id"])
    moves = [event for event in events if event["type"] == "card_played"]
    page = visit(f"/g/{view['id']}/replay", player)

    press(page, "One step on")
    expect_position(page, moves[0]["seq"])
    expect(page.locator(".replay-note")).to_contain_text(named(moves[0]["card"]))
    page.keyboard.press("ArrowLeft")
    expect_position(page, moves[0]["seq"] - 1)

    press(page, "Moves")
    listed = page.get_by_role("dialog").get_by_role("link")
    expect(listed).to_have_count(len(events) - 2)
    expect(listed.locator("b").last).to_have_text("{}–{}".format(*view["result"]["scores"]))
    listed.filter(has_text=f"the {named(moves[30]['card'])}.").last.click()
    expect_position(page, moves[30]["seq"])
    page.reload()
    expect_position(page, moves[30]["seq"])

    page.get_by_role("slider").fill(str(len(events) - 6))
    expect_position(page, len(events) - 3)
    press(page, "Play through")
    expect_position(page, len(events))
    expect(page.get_by_role("button", name="Play through")).to_be_visible()


def test_a_finished_game_can_show_every_hand_and_one_in_progress_cannot(visit, api):
    player = api.player()
    game = player.start("piles")
    player.move(player.await_turn(game))
    version = player.await_turn(game)["version"]
    page = visit(f"/g/{game}/replay", player)
    every_hand = page.get_by_role("button", name="Show every hand")

    expect(page.locator(".replay .table")).to_have_attribute("data-version", str(version))
    expect(every_hand).to_be_disabled()

    player.resign(game)
    hidden = player.get(f"/games/{game}/record")["events"][2]["hands"][1:]
    page.goto(page.url.split("/replay")[0] + "/replay/3")
    expect(every_hand).to_be_enabled()
    table = page.locator(".cloth")
    assert not any(named(card) in table.aria_snapshot() for hand in hidden for card in hand)
    every_hand.click()
    expect(every_hand).to_have_attribute("aria-pressed", "true")
    shown = table.aria_snapshot()
    assert all(named(card) in shown for hand in hidden for card in hand)


def test_a_shared_link_opens_for_anyone_until_it_is_taken_back(visit, api, server):
    player = api.player("Ada")
    game = player.finished()["id"]
    page = visit(f"/g/{game}/replay/20", player)

    press(page, "Share")
    press(page, "Make a link")
    page.get_by_role("switch", name="Start at this move").check()
    link = page.get_by_label("Link to this game").input_value()
    guest = visit(link.removeprefix(server.url))

    expect_position(guest, 20)
    expect(guest.get_by_role("button", name="Played on this server")).to_be_visible()
    expect(guest.get_by_role("button", name="Share")).to_have_count(0)
    assert guest.context.cookies() == []

    press(page, "Take back")
    expect(page.get_by_role("button", name="Make a link")).to_be_visible()
    guest.reload()
    expect(guest.get_by_role("alert")).to_contain_text("no longer shared")


def test_a_game_downloads_as_the_same_record_and_sheet_that_the_server_gives(visit, api):
    player = api.player('=1+1;@a, "Ş"')
    for game in ("pisti", "piles"):
        id = player.finished(game)["id"]
        page = visit(f"/g/{id}/replay", player)
        press(page, "Share")

        for button, path in (("Record (JSON)", "record"), ("Moves (CSV)", "moves.csv")):
            with page.expect_download() as download:
                press(page, button)

            saved = download.value.path().read_bytes()
            assert saved.rstrip() == player.http.get(f"/games/{id}/{path}").content.rstrip()
