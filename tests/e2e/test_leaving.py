import re

from playwright.sync_api import expect

from tests.e2e import friends, table
from tests.e2e.friends import button
from tests.e2e.screens import sign_in
from tests.e2e.test_every_screen import faults
from tests.e2e.test_regulars import SMALL, overlap
from tests.multiplayer.leaving import leave, miss_turn, play_up_to
from tests.multiplayer.tables import seat
from tests.support.api import ok
from tests.support.processes import until


def test_an_opponent_leaves_comes_back_and_leaves_again_and_the_game_is_claimed(server, api, phone):
    players = ayse, baran = api.player("Ayşe"), api.player("Baran")
    game = seat(*players, clock=600)
    hers = table.sit(phone(), server.url, ayse, game)
    leave(server, game, players, 1)
    expect(hers.locator(".absence-bar")).to_contain_text(re.compile("Baran.* has left"))

    his = table.sit(phone(), server.url, baran, game)
    expect(his.locator(".absence-bar")).to_contain_text("The computer is playing for you")
    assert ayse.view(game)["away"] == [1]
    assert [*faults(hers), *faults(his)] == []
    button(his, "I’m back").tap()
    expect(hers.locator(".absence-bar")).to_have_count(0)
    leave(server, game, players, 1)
    expect(his.locator(".absence-bar")).to_be_visible()
    his.locator(".hand").tap()
    until(lambda: "away" not in ayse.view(game))

    his.goto(server.url)
    leave(server, game, players, 1)
    expect(his.locator(".call-to-table")).to_contain_text("playing for you", timeout=15_000)
    button(hers, "Play on").tap()
    button(hers, "Menu").tap()
    expect(hers.locator(".clock-over-sheet")).to_contain_text(re.compile(r"\d:\d\d"))
    button(hers, "Claim the win").tap()

    expect(hers.get_by_role("heading", name="You win")).to_be_visible()
    made = sum("engine" in it for it in ayse.events(game))
    expect(hers.locator(".result-notes")).to_contain_text(f"The computer played {made} of")
    word = his.locator(".ended a")
    expect(word).to_contain_text("claimed while you were away", timeout=15_000)
    expect(word).to_contain_text(f"played {made} turns for you")
    word.tap()
    expect(his.locator(".result-notes")).to_contain_text(f"played {made} of your")
    his.goto(f"{server.url}/history")
    expect(his.locator(".game-row")).to_contain_text(f"played {made} turns for you")
    his.goto(server.url)
    expect(his.locator(".home-section").first).to_be_visible()
    expect(word).to_have_count(0)


def test_word_that_somebody_has_left_covers_no_pile_on_a_small_phone(server, api, phone):
    players = ayse, baran = api.player("Ayşe"), api.player("Baran Karaosmanoğlu")
    game = seat(ayse, baran, "easy", "easy", game="piles", clock=600)
    page = table.sit(phone(locale="tr-TR", **SMALL), server.url, ayse, game)
    leave(server, game, players, 1)

    expect(page.locator(".absence-bar")).to_contain_text("Baran")
    table.await_turn(page)
    assert not overlap(page, ".absence-bar", ".board .card")


def test_a_host_who_left_the_waiting_room_is_called_back_before_any_clock_runs(server, api, phone):
    host, guest = phone(), api.player("Baran")
    link = friends.invite(host, server.url, None, "2 min")
    game = table.game_id(host)
    expect(host.get_by_text("no clock runs without you")).to_be_visible()
    host.goto(f"{server.url}/settings")

    ok(guest.join({"id": game, "invite": link.split("/")[-1]}))
    assert guest.cut(game)["uncut"] == [0]

    call = host.locator(".call-to-table")
    expect(call).to_contain_text("Your table is ready", timeout=15_000)
    expect(call.get_by_role("timer")).to_have_text(re.compile(r"[12]:\d\d"))
    assert guest.view(game)["status"] == "cutting"
    call.get_by_role("link").tap()
    expect(host.locator(".hand button")).to_have_count(4)
    expect(host.get_by_role("timer")).to_be_visible()
    expect(call).to_have_count(0)


def test_no_clock_starts_for_somebody_who_came_and_left_again(server, api, phone):
    ayse, baran = api.player("Ayşe"), api.player("Baran")
    hers = table.prefer(phone())
    sign_in(hers, server.url, ayse)

    def comes_and_goes(game):
        expect(hers.locator(".lobby-status")).to_contain_text("Baran")
        expect(hers.get_by_text("Not here yet")).to_be_visible()
        hers.goto(f"{server.url}/settings")
        assert baran.cut(game)["uncut"] == [0]
        hers.locator(".call-to-table a").tap()
        expect(hers.locator(".hand button")).to_have_count(4)
        baran.resign(game)

    view = ayse.create("pisti", ["me", "open"], clock=600)
    ok(baran.join(view))
    hers.goto(f"{server.url}/g/{view['id']}")
    comes_and_goes(view["id"])

    button(hers, "Rematch").tap()
    comes_and_goes(until(lambda: baran.get(f"/games/{view['id']}/rematch")["rematch"])["id"])


def test_a_clock_against_the_computer_is_drawn(server, api, phone):
    player = api.player()
    game = seat(player, "easy", clock=600)
    page = table.sit(phone(), server.url, player, game)
    expect(page.get_by_role("timer", name="Time left")).to_be_visible()

    miss_turn(server, game, (player, "easy"), 0)

    expect(page.get_by_text("the computer played a turn for you")).to_be_visible()


def test_the_partner_of_an_erased_player_is_told_that_the_game_does_not_count(server, api, phone):
    players = [api.player() for _ in range(4)]
    game = seat(*players)
    play_up_to(game, players, 0)
    page = table.sit(phone(), server.url, players[0], game)

    players[2].http.delete("/me")

    expect(page.get_by_role("heading", name="No result for you")).to_be_visible()
    page.reload()
    expect(page.locator(".result-notes")).to_contain_text("counts for nothing")
