"""An online game on a bad network."""

import pytest
from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.offline.device import (
    await_link,
    await_screens,
    await_service_worker,
    await_socket,
    await_stored,
    await_version,
    cards_played,
    on_turn,
    store,
)
from tests.e2e.offline.storm import Storm
from tests.support.api import ok
from tests.support.processes import until
from tests.support.proxy import FAULTS, TRANSPORTS

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def seated(phone, proxy, player, game, **options):
    page = table.sit(phone(**options), proxy.url, player, game)
    await_link(page, "live")
    return page


def played(player, game):
    return cards_played(player.events(game), player.view(game)["you"])


@pytest.mark.parametrize("transport", ["socket", "refused"])
def test_no_fault_loses_a_move_doubles_one_or_leaves_the_table_stuck(phone, proxy, api, transport):
    proxy.transport = transport
    storm = Storm(phone(service_workers="allow"), proxy, api, seed=4)

    assert {it.fault for it in storm.weather(len(FAULTS))} == set(FAULTS)


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_a_table_plays_on_a_socket_or_by_requests_if_none_is_carried(phone, proxy, api, transport):
    proxy.transport = transport
    game, me, friend = on_turn(api)
    page = seated(phone, proxy, me, game)
    if transport == "socket":
        await_socket(page, proxy)
        until(lambda: proxy.streams == 1)

    card = table.play(page)
    await_version(page, friend.move(friend.await_turn(game))["version"])

    assert (played(me, game), proxy.posted > 0) == ([card], transport != "socket")


def test_a_move_in_a_tunnel_shows_as_pending_and_lands_once_after_the_tab_is_killed(
    phone, proxy, api
):
    game, me, _ = on_turn(api)
    page = seated(phone, proxy, me, game)

    with proxy.suffering("drop"):
        card = table.play(page)
        expect(page.get_by_text("Your move is kept, and will be sent")).to_be_visible()
        expect(page.locator(".table[data-pending]")).to_be_visible()
        home = page.context.new_page()
        page.close()
        assert played(me, game) == []
    home.goto(proxy.url)

    assert until(lambda: played(me, game)) == [card]
    await_stored(home, "outbox", game, lambda outbox: outbox is None)


def test_home_shows_a_kept_move_as_being_sent_and_then_as_made(phone, proxy, api):
    game, me, _ = on_turn(api)
    page = seated(phone, proxy, me, game)
    await_screens(page)
    row = page.locator(f"a[href='/g/{game}']")

    with proxy.suffering("drop"):
        table.play(page)
        page.get_by_role("button", name="Menu").tap()
        page.get_by_role("link", name="Home").tap()
        expect(row).to_contain_text("Sending")

    expect(row).to_contain_text("Their move")


def test_the_service_worker_sends_a_kept_move_with_the_app_closed(phone, proxy, api):
    game, me, _ = on_turn(api)
    page = seated(phone, proxy, me, game, service_workers="allow", permissions=["background-sync"])
    await_service_worker(page)

    with proxy.suffering("drop"):
        card = table.play(page)
        await_link(page, "away")
        tags = "async () => (await navigator.serviceWorker.ready).sync.getTags()"
        until(lambda: page.evaluate(tags) == ["outbox"])
        page.goto("about:blank")

    assert until(lambda: played(me, game)) == [card]


def test_a_move_that_another_device_forestalled_is_taken_back_with_the_reason(phone, proxy, api):
    game, me, _ = on_turn(api)
    page = seated(phone, proxy, me, game)
    here, there, *_ = table.hand(page)

    with proxy.suffering("drop"):
        table.play(page, here)
        view = me.move(me.view(game), lambda _: {"type": "play", "card": there})

    await_version(page, view["version"])
    expect(page.locator(".game-notice")).to_contain_text("moved on")
    assert sorted(table.hand(page)) == sorted(view["hand"])
    assert played(me, game) == [there]


def test_a_hint_taken_elsewhere_does_not_cost_the_move(phone, proxy, api):
    game = (me := api.player()).start()
    version = me.await_turn(game)["version"]
    page = seated(phone, proxy, me, game)

    with proxy.suffering("drop"):
        card = table.play(page)
        ok(me.http.post(f"/games/{game}/hint"))
        assert me.view(game)["version"] == version + 1

    assert until(lambda: played(me, game)) == [card]


def test_two_tabs_follow_one_game_to_an_end_that_came_while_they_were_cut_off(phone, proxy, api):
    game, me, friend = on_turn(api)
    first = seated(phone, proxy, me, game)
    second = table.sit(first.context.new_page(), proxy.url, me, game)
    card = table.play(second)
    until(lambda: played(me, game) == [card])
    await_version(first, me.view(game)["version"])
    await_screens(first)
    await_screens(second)

    with proxy.suffering("stall"):
        friend.resign(game)

    for page in (first, second):
        expect(page.locator(table.RESULT)).to_be_visible()


def test_play_goes_on_while_requests_hang_on_every_connection(phone, proxy, api):
    game, me, friend = on_turn(api)
    page = seated(phone, proxy, me, game)
    store(page, proxy.url, {"identity": {"": {"id": me.id, "name": "", "token": me.token}}})
    page.goto(f"{proxy.url}/g/{game}")
    await_link(page, "live")

    with proxy.suffering("stall"):
        page.evaluate("() => { for (let n = 0; n < 12; n++) fetch(`/healthz?${n}`).catch(Error) }")
        await_link(page, "away")
        table.play(page)

    await_version(page, friend.move(friend.await_turn(game))["version"])


def test_a_hidden_tab_lets_go_of_its_stream_and_catches_up_on_return(phone, proxy, api):
    game, friend, me = on_turn(api)
    page = seated(phone, proxy, me, game)
    await_socket(page, proxy)

    page.evaluate(SET_HIDDEN, True)
    until(lambda: not proxy.streams)
    view = friend.move(friend.view(game))
    page.evaluate(SET_HIDDEN, False)

    await_version(page, view["version"])


def test_a_move_that_was_answered_and_then_lost_in_a_failover_is_sent_again(phone, proxy, api):
    proxy.transport = "refused"
    game, me, _ = on_turn(api)
    page = seated(phone, proxy, me, game)
    answer = me.view(game)
    answer["version"] += 1
    page.route("**/commands", lambda route: route.fulfill(json=answer), times=1)

    card = table.play(page)

    assert until(lambda: page.wait_for_timeout(30) or played(me, game)) == [card]


def test_the_table_follows_a_server_that_lost_moves_and_keeps_what_it_first_saw(phone, proxy, api):
    game, me, _ = on_turn(api)
    page = seated(phone, proxy, me, game)
    view = me.view(game)
    kept = await_stored(page, "games", game, lambda it: len(it["events"]) == view["version"])
    lost = {"type": "card_played", "seat": view["you"], "card": view["hand"][0]}
    seen = [*kept["events"], lost | {"seq": view["version"] + 1, "at": "2026-01-01T00:00:00Z"}]

    store(page, proxy.url, {"games": {game: kept | {"events": seen}}})
    page.goto(f"{proxy.url}/g/{game}")

    await_version(page, view["version"])
    assert await_stored(page, "games", game, lambda it: "firstSeen" in it)["firstSeen"] == seen
    card = table.play(page)
    assert until(lambda: played(me, game)) == [card]
