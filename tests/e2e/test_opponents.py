import re

from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.friends import button, invite
from tests.multiplayer.tables import seat
from tests.support.processes import until


def at_home(phone, server, player):
    page = table.prefer(phone())
    page.context.add_cookies([{"name": "deste_token", "value": player.token, "url": server.url}])
    page.goto(server.url)
    return page


def test_an_invitation_arrives_live_and_is_accepted_only_by_choice(server, api, phone):
    ayse, baran = api.player("Ayşe"), api.player("Baran")
    baran.resign(seat(ayse, baran))
    hers, his = at_home(phone, server, ayse), at_home(phone, server, baran)
    expect(hers.locator(".opponents li")).to_contain_text("Won 1, lost 0")
    expect(his.locator(".opponents li")).to_contain_text("Won 0, lost 1")
    play = his.get_by_role("link", name="Play Pişti")
    place = play.bounding_box()
    offer = his.get_by_role("link", name=re.compile("Ayşe.* invites you")).last

    def invite_again():
        button(hers, "Invite Baran Pişti").tap()
        expect(offer).to_be_visible()
        return table.game_id(hers)

    # Looking at it accepts nothing, and once it is withdrawn there is nothing to accept.
    game = invite_again()
    assert play.bounding_box() == place
    offer.tap()
    expect(his.locator(".terms")).to_contain_text("Hints allowed")
    expect(hers.locator("[data-chair='1'] [data-connected=true]")).to_be_visible()
    assert 1 in ayse.view(game)["uncut"]
    his.go_back()
    button(hers, "Withdraw the invitation").tap()
    button(hers, "Call the game off").tap()
    expect(offer).to_be_hidden()

    hers.get_by_role("link", name="Home").tap()
    his.get_by_role("link", name="Settings").tap()
    invite_again()
    button(his, "Decline").tap()
    expect(hers.get_by_text(re.compile("Baran.* can’t play just now"))).to_be_visible()

    hers.get_by_role("link", name="Home").tap()
    his.go_back()
    game = invite_again()
    button(his, "Accept").last.tap()
    assert table.game_id(his) == game
    until(lambda: ayse.view(game)["status"] == "playing")


def test_a_guest_finds_the_way_in_keeps_their_name_and_may_be_unseated(server, phone):
    host, guest = phone(), table.prefer(phone())
    link = invite(host, server.url, "Ali", "Piles")
    guest.goto(host.url)
    guest.get_by_role("link", name="Have a code?").tap()
    guest.get_by_label("Table code").fill(link[-8:])
    button(guest, "Find the table").tap()
    expect(guest.locator(".terms")).to_contain_text("No hints")
    guest.get_by_label("Your name").fill("Ali")
    guest.get_by_role("link", name="Read the rules").tap()
    expect(guest.locator(".rules")).to_be_visible()
    guest.go_back()
    button(guest, "Join").tap()

    host.get_by_role("button", name="Ali (2)").tap()
    button(host, "Free the seat").tap()

    expect(guest.get_by_role("heading", name="The host freed your seat")).to_be_visible()
    guest.goto(server.url + link)
    expect(guest.get_by_text("can’t join this table again")).to_be_visible()
