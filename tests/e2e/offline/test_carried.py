from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.offline.device import (
    await_link,
    await_screens,
    await_service_worker,
    await_stored,
    cards_played,
    stored,
)
from tests.e2e.offline.journey import Journey
from tests.e2e.offline.phones import ChromiumPhone
from tests.support.processes import until


def resign(page):
    page.get_by_role("button", name="Menu").tap()
    page.locator("dialog:has(.choice) .danger").tap()
    page.locator("dialog:not(:has(.choice)) .danger").tap()
    expect(page.locator(table.RESULT)).to_be_visible()


def test_a_carried_game_plays_on_through_every_fault_and_a_killed_tab(phone, proxy, api):
    carrier = ChromiumPhone(phone(service_workers="allow"), proxy.url)
    journey = Journey(carrier, proxy, api, seed=1, options={})

    journey.play_match(most_faults=6)

    assert (journey.faults, journey.hints > 0) == (6, True)


def test_a_game_also_played_elsewhere_follows_the_server_and_says_so(phone, proxy, api):
    player = api.player()
    game = player.start()
    page = table.sit(phone(), proxy.url, player, game, carry=True)
    await_stored(page, "offline", game)
    await_screens(page)
    view = player.await_turn(game)
    here, elsewhere = view["hand"][:2]

    with proxy.suffering("drop"):
        table.play(page, here)
        table.await_turn(page)
        player.move(view, lambda legal: legal[1])

    expect(page.locator("dialog.diverged")).to_contain_text("from another device")
    page.get_by_role("button", name="Go on").tap()
    expect(table.held(page, here)).to_be_visible()
    table.play(page, here)
    until(lambda: cards_played(player.events(game), 0) == [elsewhere, here])
    assert cards_played(stored(page)["games"][game]["divergence"]["entries"], 0) == [here]


def test_home_tells_of_a_game_that_went_far_another_way_until_it_is_opened(phone, proxy, api):
    player = api.player()
    game = player.start()
    page = table.sit(phone(service_workers="allow"), proxy.url, player, game, carry=True)
    await_stored(page, "offline", game)
    await_service_worker(page)
    notice = page.locator(".notice", has_text="went another way")

    with proxy.suffering("drop"):
        table.play(page, player.await_turn(game)["hand"][0])
        table.await_turn(page)
        for _ in range(5):
            player.move(player.await_turn(game), lambda legal: legal[-1])
        page.goto(proxy.url)

    expect(notice).to_be_visible()
    page.reload()
    notice.get_by_role("link", name="See the game").tap()
    page.get_by_role("button", name="Go on").tap()
    table.await_turn(page)
    assert sorted(table.hand(page)) == sorted(player.await_turn(game)["hand"])
    assert page.evaluate("localStorage['deste.diverged']") == "{}"


def test_a_game_resigned_elsewhere_says_so_and_then_shows_its_result(phone, proxy, api):
    player = api.player()
    game = player.start()
    page = table.sit(phone(), proxy.url, player, game, carry=True)
    await_stored(page, "offline", game)
    await_screens(page)

    # A card and its reply are two events, as are a resignation and the end.
    with proxy.suffering("drop"):
        table.play(page)
        table.await_turn(page)
        player.resign(game)

    page.get_by_role("button", name="Go on").tap()
    expect(page.locator(table.RESULT)).to_be_visible()


def test_a_game_ended_without_signal_is_replayed_and_counts_once(phone, proxy, api):
    player = api.player()
    game = player.start()
    page = table.sit(phone(service_workers="allow"), proxy.url, player, game, carry=True)
    await_stored(page, "offline", game)
    await_service_worker(page)

    with proxy.suffering("drop"):
        table.play(page)
        table.await_turn(page)
        resign(page)
        await_stored(page, "summaries", game, lambda it: it["result"])
        page.goto(f"{proxy.url}/history")
        expect(page.locator(".game-row")).to_contain_text("not uploaded yet")
        page.locator(".game-row").tap()
        expect(page.locator("[data-verdict=unchecked]")).to_be_visible()

    expect(page.locator("[data-verdict=played]")).to_be_visible()
    await_stored(page, "me", "", lambda it: it["stats"]["pisti"]["played"] == 1)
    assert not stored(page)["me"][""].get("uncounted")


def test_a_stalled_table_offers_a_game_meanwhile_and_calls_back(phone, proxy, api):
    player = api.player()
    game = player.start(seats=["me", "bot:hard"])
    page = table.sit(phone(service_workers="allow"), proxy.url, player, game)
    await_screens(page)
    assert (stored(page)["offline"], "carried" in player.view(game)) == ({}, False)

    with proxy.suffering("drop"):
        table.play(page)
        page.get_by_role("switch", name="Keep playing without signal").tap()
        page.get_by_role("button", name="Play offline meanwhile").tap()
        await_link(page, "local")
        meanwhile = table.game_id(page)
        table.play(page)
        table.await_turn(page)
        log = stored(page)["offline"][meanwhile]["entries"]
        assert {it["engine"] for it in log if "engine" in it} == {"search-1"}
        resign(page)
        page.locator("dialog .onward .primary").tap()
        page.get_by_role("button", name="Play offline").tap()
        await_link(page, "local")

    page.get_by_role("link", name="Back to that game").tap()
    await_stored(page, "offline", game)
    assert player.view(game)["carried"]


def test_a_phone_without_the_search_says_so_and_offers_medium(phone, proxy):
    page = table.prefer(phone())
    page.context.add_init_script("delete window.Worker")
    page.goto(f"{proxy.url}/new/pisti")
    page.get_by_role("radio", name="Expert").tap()
    await_screens(page)

    with proxy.suffering("drop"):
        page.get_by_role("button", name="Deal").tap()
        page.get_by_role("button", name="Play offline").tap()
        expect(page.get_by_text("can’t run the Hard and Expert")).to_be_visible()
        page.get_by_role("button", name="Play offline at Medium").tap()
        table.play(page)
        assert table.await_turn(page)
