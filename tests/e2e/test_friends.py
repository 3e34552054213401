import json
import re

from playwright.sync_api import expect

from tests.e2e import friends, table
from tests.e2e.friends import button
from tests.multiplayer.tables import run_out, seat
from tests.support.api import ok
from tests.support.browser import PLAIN_HOST
from tests.support.processes import Server, until
from tests.support.push import PushReceiver

NAME = "<img src=x onerror=alert(1)>"


def on_turn(game, *players):
    """The players, with the one on turn first."""
    return sorted(players, key=lambda it: not it.view(game)["legal"])


def test_two_taps_each_lead_to_the_first_card_even_on_plain_http(server, phone):
    url = server.url.replace("127.0.0.1", PLAIN_HOST)
    host, guest = phone(), phone()
    host.add_init_script("navigator.share = async (what) => { window.shared = what }")

    link = url + friends.invite(host, url, None)
    button(host, "Share the link").tap()
    assert host.wait_for_function("() => window.shared").json_value()["url"] == link
    expect(host.get_by_role("img", name="QR code of the link")).to_be_visible()
    friends.join(guest, link)

    for page in (host, guest):
        expect(page.locator(".hand button")).to_have_count(4)
    assert not set(table.hand(host)) & set(table.hand(guest))


def test_the_waiting_room_fills_and_empties_live_and_the_computer_takes_the_rest(
    server, api, phone
):
    host, guest = phone(), table.prefer(phone())
    friends.invite(host, server.url, NAME, "Four, in pairs")
    spoken = host.locator(".table-code [aria-hidden]").inner_text()

    guest.goto(f"{server.url}/j")
    guest.get_by_label("Table code").fill(f" {spoken.lower()} ")
    button(guest, "Find the table").tap()
    expect(guest.get_by_role("heading", level=2)).to_contain_text(NAME)
    guest.get_by_label("Your name").fill("Zoë")
    guest.get_by_role("button", name="Host’s partner").tap()
    expect(host.locator("[data-chair='2']")).to_have_text(re.compile("Zoë Partner +Connected"))
    button(guest, "Give up my seat").tap()
    expect(host.locator("[data-chair='2']")).to_contain_text("Open seat")
    expect(guest.locator(".welcome p")).to_be_visible()

    friends.join(guest, f"{server.url}/j/{spoken}")
    for chair in (2, 3):
        host.locator(f"[data-chair='{chair}']").tap()
        host.get_by_role("radio", name="Easy").check()
        button(host, "Seat the computer").tap()
    expect(guest.locator("[data-seat='0'] .plate")).to_contain_text(NAME)
    expect(guest.locator(".hand button")).to_have_count(4)
    assert guest.locator("img[src=x]").count() == 0


def test_an_invitation_that_fails_says_which_way(server, api, phone):
    host, page = api.player(), phone()
    raced, expired, withdrawn = (host.create("pisti", ["me", "open"]) for _ in range(3))
    run_out(server, expired["id"])
    ok(host.send(withdrawn["id"], type="call_off"))

    page.goto(f"{server.url}/j/{raced['invite']}")
    expect(button(page, "Join")).to_be_visible()
    ok(api.player().join(raced))
    button(page, "Join").tap()
    expect(page.get_by_text("Every seat at this table is taken.")).to_be_visible()

    until(lambda: host.view(expired["id"])["result"])
    for code, message in [
        (expired["invite"], "This invitation has run out"),
        (withdrawn["invite"], "called off before the deal"),
        ("AAAA AAAA", "No table has this code"),
    ]:
        page.get_by_label("Table code").fill(code)
        page.keyboard.press("Enter")
        expect(page.get_by_text(message)).to_be_visible()


def test_the_host_calls_the_game_off_and_the_guest_is_told(server, api, phone):
    guest, page = api.player("Baran"), phone()
    link = friends.invite(page, server.url, "Ayşe", "Piles")
    game = ok(guest.join({"id": table.game_id(page), "invite": link[3:]}))["id"]

    button(page, "Call the game off").tap()
    button(page.locator("dialog"), "Call the game off").tap()

    expect(page.get_by_text("You closed the table.")).to_be_visible()
    theirs = phone()
    theirs.context.add_cookies([{"name": "deste_token", "value": guest.token, "url": server.url}])
    theirs.goto(f"{server.url}/g/{game}")
    expect(theirs.get_by_role("status").first).to_have_text(re.compile("Ayşe.* closed the table"))


def test_reactions_show_at_the_senders_seat_until_they_are_muted(server, api, phone):
    game, (ayse, baran) = api.table()
    hers, his = (table.sit(phone(), server.url, it, game) for it in (ayse, baran))
    friends.expect_connected(hers, 1, True)

    def react(page, words):
        button(page, "Reactions").tap()
        button(page, words).tap()

    react(his, "Well played")
    expect(hers.locator("[data-seat='1'] .bubble")).to_have_text("Well played")
    button(hers, "Reactions").tap()
    hers.get_by_role("switch", name="Mute").check()
    hers.reload()
    friends.expect_connected(hers, 1, True)
    assert baran.http.post(f"/games/{game}/reactions", json={"reaction": "oops"}).is_success
    react(hers, "Thanks")

    expect(hers.locator(".prompt .bubble")).to_have_text("Thanks")
    assert hers.locator("[data-seat='1'] .bubble").count() == 0


def test_the_table_shows_the_clock_and_the_moves_made_for_somebody_absent(server, api, phone):
    game, players = api.table(clock=600)
    late, other = on_turn(game, *players)
    watching = table.sit(phone(), server.url, other, game)
    expect(watching.locator(".seat").get_by_role("timer")).to_have_text(re.compile(r"[89]:\d\d"))

    run_out(server, game)
    expect(watching.locator(".seat")).to_contain_text("Out of time")
    table.play(watching)
    back = table.sit(phone(), server.url, late, game)
    expect(back.get_by_text("the computer played a turn for you")).to_be_visible()
    expect(back.get_by_role("timer", name="Time left")).to_be_visible()
    table.play(back)

    expect(watching.locator(".seat")).not_to_contain_text("Out of time")
    button(watching, "Moves").tap()
    expect(watching.locator("dialog").get_by_text("Time ran out")).to_have_count(1)


def test_a_rematch_is_offered_accepted_and_counted_and_may_be_declined(server, api, phone):
    ayse, baran = api.player("Ayşe"), api.player("Baran")
    first = seat(ayse, baran)
    hers, his = (table.sit(phone(), server.url, it, first) for it in (ayse, baran))
    baran.resign(first)
    expect(his.locator(".head-to-head p")).to_have_text("You 0 – 1 Ayşe")

    button(his, "Rematch").tap()
    expect(hers.locator(".rematch-word")).to_have_text(re.compile("Baran.* wants a rematch"))
    button(hers, "Accept").tap()
    for page in (hers, his):
        expect(page.locator(".hand button")).to_have_count(4)
        expect(page).not_to_have_url(re.compile(first))
    assert table.game_id(hers) == table.game_id(his)
    baran.resign(table.game_id(his))
    expect(hers.locator(".head-to-head p")).to_have_text("You 2 – 0 Baran")

    button(his, "Rematch").tap()
    expect(his.locator(".lobby")).to_be_visible()
    hers.get_by_role("link", name="Replay").tap()
    expect(hers.locator(".arrival")).to_contain_text("Baran")
    hers.go_back()
    hers.reload()
    button(hers, "Decline").tap()
    expect(hers.get_by_text("The rematch was called off.")).to_be_visible()
    expect(his.get_by_role("heading", name="The game was called off")).to_be_visible()


def test_a_spectator_follows_live_until_the_link_is_taken_back(server, api, phone):
    game, players = api.table()
    mover, other = on_turn(game, *players)
    page = table.sit(phone(), server.url, other, game)
    spectator = table.prefer(phone())
    spectator.goto(server.url + friends.spectators_link(page))
    expect(spectator.locator("main")).to_have_attribute("data-link", "live")

    moved = mover.move(mover.view(game))
    expect(spectator.locator(".table")).to_have_attribute("data-version", str(moved["version"]))
    assert table.hand(spectator) == []
    button(page, "Reactions").tap()
    expect(page.get_by_text("1 watching")).to_be_visible()
    for name in ("Close", "Menu", "Invite a spectator", "Take the link back"):
        button(page, name).tap()

    expect(spectator.get_by_text("no longer shared")).to_be_visible()


def test_home_the_title_and_the_badge_show_where_it_is_your_move(server, api, phone):
    game, players = api.table()
    mover, waiter = on_turn(game, *players)
    waiter.await_turn(waiter.start())
    page = table.prefer(phone())
    page.add_init_script("navigator.setAppBadge = async (count) => { window.badge = count }")
    page.context.add_cookies([{"name": "deste_token", "value": waiter.token, "url": server.url}])
    page.goto(server.url)
    row = page.locator(f".going a[href='/g/{game}']")
    page.wait_for_function("() => window.badge === 0")
    assert page.title() == "Deste" and "Your move" not in row.inner_text()

    mover.move(mover.view(game))

    expect(page).to_have_title("(1) Your turn · Deste")
    expect(row).to_contain_text("Your move")
    page.wait_for_function("() => window.badge === 1")
    row.tap()
    expect(page).to_have_title("(1) Your turn · Pişti · Deste")
    table.play(page)
    expect(page).to_have_title("Pişti · Deste")
    page.wait_for_function("() => window.badge === 0")


# A real subscription would ask Google for its address, so the browser is handed the receiver's.
SUBSCRIBE_TO = """(given => {
    const made = { endpoint: given.endpoint, toJSON: () => given, unsubscribe: async () => true };
    PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => made;
})"""
# Chromium forgets a notification if they are listed while it is on its way to the screen.
NOTE_SHOWING = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...given) => show(...given).then(() => (self.hasShown = true));
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, tag }) => [title, body, tag])"""


def test_a_push_that_was_asked_for_becomes_a_notification(tmp_path, api_of, phone):
    with PushReceiver() as receiver, Server(tmp_path, env=receiver.setting) as server:
        api, inbox = api_of(server), receiver.inbox()
        me, friend = api.player(), api.player("Ayşe")
        page = phone(service_workers="allow", permissions=["notifications"], locale="tr-TR")
        page.add_init_script(f"{SUBSCRIBE_TO}({json.dumps(inbox.subscription)})")
        page.context.add_cookies([{"name": "deste_token", "value": me.token, "url": server.url}])
        page.goto(f"{server.url}/settings")
        switch = page.get_by_role("switch", name="Sıra bana gelince haber ver")
        with page.expect_response("**/me/push", timeout=60_000):
            switch.check()

        game = seat(me, friend)
        if (view := friend.view(game))["legal"]:
            friend.move(view)
        (message,) = until(lambda: inbox.messages)
        devtools, workers = page.context.new_cdp_session(page), []
        devtools.on("ServiceWorker.workerRegistrationUpdated", workers.append)
        devtools.send("ServiceWorker.enable")
        until(lambda: page.evaluate("true") and any(it["registrations"] for it in workers))
        registration = next(it for update in workers for it in update["registrations"])
        push = {"origin": server.url, "registrationId": registration["registrationId"]}
        (worker,) = page.context.service_workers
        worker.evaluate(NOTE_SHOWING)
        devtools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message)})

        until(lambda: worker.evaluate("self.hasShown"))
        assert page.evaluate(SHOWN) == [["Sıra sende", "\u2068Ayşe\u2069 ile Pişti", game]]
        with page.expect_response("**/me/push/cancel") as cancelled:
            switch.uncheck()
        assert cancelled.value.ok
