"""Sets up and joins tables as people do, and walks through the screens for friends."""

from playwright.sync_api import expect

from tests.e2e import table
from tests.multiplayer.tables import seat
from tests.support.api import ok


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def invite(page, url, name, *choices):
    """From the home screen to the waiting room. Returns the path of the invitation."""
    table.prefer(page).goto(url)
    page.get_by_role("link", name="Friends").tap()
    for choice in choices:
        page.get_by_role("radio", name=choice).check()
    if name:
        page.get_by_label("Your name").fill(name)
    button(page, "Invite").tap()
    return link_on(page)


def link_on(page):
    link = page.get_by_role("textbox", name="Link").input_value()
    return "/" + link.split("/", 3)[3]


def join(page, link, name=None):
    table.prefer(page).goto(link)
    if name:
        page.get_by_label("Your name").fill(name)
    button(page, "Join").tap()
    return table.game_id(page)


def spectators_link(page):
    button(page, "Menu").tap()
    button(page, "Invite a spectator").tap()
    path = link_on(page)
    button(page, "Close").tap()
    return path


def expect_connected(page, seat, connected):
    badge = page.locator(f"[data-seat='{seat}'] .mate")
    expect(badge).to_have_attribute("data-connected", str(connected).lower())


def multiplayer(walk):
    """A part of the walk in screens.py."""
    page, me, friend = walk.page, walk.player, walk.api.player("Şebnem Karaosmanoğlu")
    walk.log_in()
    walk.go("/friends/piles", ".seating")
    walk.tap("[data-chair='3']", ".is-bot")
    yield "friends-setup"
    walk.tap(".page-foot .primary", ".qr")
    ok(friend.join(me.view(table.game_id(page))))
    walk.expect_visible("[data-chair='1'].is-human")
    yield "waiting-room"
    walk.go("/j/nothing", ".error")
    yield "join-by-code"
    theirs = friend.create("pisti", ["me", "open", "open", "bot:hard"], clock=120)
    walk.go(f"/j/{theirs['invite']}", ".seating")
    yield "join"
    game = seat(me, friend, "easy", "easy", game="piles", clock=600)
    while not (view := me.view(game))["legal"]:
        if view["turn"] == 1:
            friend.move(friend.view(game))
    walk.go(f"/g/{game}", ".own-clock")
    walk.expect_visible(".lamp")
    yield "multiplayer"
    walk.tap(".tools .talk", "dialog .present")
    yield "reactions"
    friend.resign(game)
    walk.go(f"/g/{game}", ".head-to-head p")
    yield "tally"
    friend.cut(ok(friend.http.post(f"/games/{game}/rematch"))["id"])
    walk.go(f"/g/{game}", ".rematch-offer.offered")
    yield "rematch"
    walk.go("/", ".offer-card")
    walk.expect_visible(".opponents")
    yield "home-with-an-offer"
    walk.tap(".opponents .person", "dialog .danger")
    yield "opponent"
    walk.go("/", ".offer-card")
    walk.tap(".offer-card a", ".invited")
    yield "offer"
    walk.go("/settings", ".arrival")
    yield "offer-elsewhere"
    ok(me.send(me.get(f"/games/{game}/rematch")["rematch"]["id"], type="call_off"))
