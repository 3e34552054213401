"""Whole games between browsers, with everything sent to each of them recorded."""

import pytest
from playwright.sync_api import expect

from tests.e2e import friends, table
from tests.e2e.proxy import RecordingProxy
from tests.e2e.secrecy import find_leaks

# Laid out and tapped as ever. Painting without a GPU would be much of what these tests cost.
UNPAINTED = "addEventListener('DOMContentLoaded', () => document.body.style.opacity = 0)"


@pytest.fixture
def viewer(server, phone):
    """Makes a phone that reaches the server only through its own `proxy`."""
    proxies = []

    def make():
        page = table.prefer(phone(reduced_motion="reduce", viewport={"width": 320, "height": 568}))
        page.add_init_script(UNPAINTED)
        page.proxy = RecordingProxy(server)
        proxies.append(page.proxy)
        return page

    yield make
    for proxy in proxies:
        proxy.close()


def seat_players(viewer, api, names, *choices):
    """Returns the pages in seat order, a spectator's page, and each player as a script.

    The last guest plays by requests and the event stream, and the others on sockets.
    """
    host, *guests = pages = [viewer() for _ in names]
    table.without_socket(guests[-1])
    link = friends.invite(host, host.proxy.url, names[0], *choices)
    for guest, name in zip(guests, names[1:], strict=True):
        friends.join(guest, guest.proxy.url + link, name)
    spectator = viewer()
    spectator.goto(spectator.proxy.url + friends.spectators_link(host))
    return pages, spectator, [api.holder(it.context.cookies()[0]["value"]) for it in pages]


def play_on(pages, observer, game, move):
    """Has whoever is on turn move, and yields the view before each move."""
    while not (view := observer.view(game))["result"]:
        yield view
        mover = pages[view["turn"]]
        assert table.await_turn(mover)
        move(mover, view)
        mover.wait_for_selector(".table:not([data-pending])")


def best_for_seat_0(pile, hands, turn):
    """Points and a card, when both play for one of them. That about halves a match."""
    outcomes = []
    for card in hands[turn]:
        matches = bool(pile) and pile[-1][0] == card[0]
        takes = matches or (bool(pile) and card[0] == "J")
        gain = (10 * (matches and len(pile) == 1) + len(pile) / 3) * takes * (turn == 0)
        rest = tuple(tuple(it for it in hand if it != card) for hand in hands)
        later, _ = best_for_seat_0(() if takes else (*pile, card), rest, 1 - turn)
        outcomes.append((gain + later, card))
    return max(outcomes, default=(0, None))


def assert_nothing_leaked(pages, spectator, record):
    played = {it["card"] for it in record["events"] if it["type"] == "card_played"}
    for seat, page in [*enumerate(pages), (None, spectator)]:
        assert not table.await_turn(page)
        leaks, shown = find_leaks(page.proxy, seat, record)
        assert leaks == [] and shown >= played
        scores = record["result"]["scores"]
        assert table.final_score(page) == (scores[::-1] if (seat or 0) % 2 else scores)
    # The check can fail: one seat's traffic would be a leak if it went to another viewer.
    for other in (1, None):
        assert find_leaks(pages[0].proxy, other, record)[0]
    # That holds for a socket's frames by themselves, and for an event stream's.
    assert find_leaks(pages[0].proxy, None, record, "/socket")[0]
    assert find_leaks(pages[-1].proxy, None, record, "/events")[0]


def test_four_browsers_play_piles_and_nobody_is_sent_a_hidden_card(viewer, api):
    pages, spectator, (host, *_) = seat_players(
        viewer, api, ["Ayşe", "Борис", "千尋", "دينا"], "Piles"
    )
    game = table.game_id(pages[0])
    turns = iter(range(40))

    def skip_now_and_then(page, _):
        (table.skip if next(turns) % 7 == 3 else table.play)(page)

    for _ in play_on(pages, host, game, skip_now_and_then):
        pass

    record = host.get(f"/games/{game}/record")
    assert [it["name"] for it in record["seats"]] == ["Ayşe", "Борис", "千尋", "دينا"]
    assert {it["seat"] for it in record["events"] if it["type"] == "turn_skipped"} == {0, 1, 2, 3}
    assert_nothing_leaked(pages, spectator, record)


@pytest.mark.timeout(900)
def test_two_browsers_play_to_101_though_one_drops_out_and_nothing_leaks(viewer, api):
    pages, spectator, (host, guest) = seat_players(viewer, api, ["Ayşe", "Baran"], "To 101")
    ayse, baran = pages
    game = table.game_id(ayse)

    def for_ayse(page, view):
        hands = (tuple(view["hand"]), tuple(guest.view(game)["hand"]))
        pile = ("??",) * view["table"]["face_down"] + tuple(view["table"]["pile"])
        table.play(page, best_for_seat_0(pile, hands, view["turn"])[1])

    views = play_on(pages, host, game, for_ayse)

    next(view for made, view in enumerate(views) if made > 5 and view["turn"] == 0)
    baran.proxy.disconnect()
    friends.expect_connected(ayse, 1, False)
    next(views)
    expect(baran.locator("main")).to_have_attribute("data-link", "away")
    baran.proxy.reconnect()
    friends.expect_connected(ayse, 1, True)

    next(view for made, view in enumerate(views) if made > 20 and view["turn"] == 0)
    baran.goto("about:blank")
    friends.expect_connected(ayse, 1, False)
    next(views)
    baran.goto(baran.proxy.url)
    baran.get_by_role("link", name="Your move").tap()

    for _ in views:
        pass

    record = host.get(f"/games/{game}/record")
    assert record["result"]["reason"] == "played" and max(record["result"]["scores"]) >= 101
    assert not any("engine" in it for it in record["events"])
    assert_nothing_leaked(pages, spectator, record)
