import re

from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.friends import button
from tests.multiplayer.tables import seat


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
    offer = his.get_by_role("link", name=re.compile("Ayşe.* invites you"))

    def invite():
        button(hers, "Invite Baran Pişti").tap()
        expect(offer).to_be_visible()
        return table.game_id(hers)

    # Looking at it accepts nothing, and once it is withdrawn there is nothing to accept.
    game = invite()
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
    invite()
    button(his, "Decline").tap()
    expect(hers.get_by_text(re.compile("Baran.* can’t play just now"))).to_be_visible()

    hers.get_by_role("link", name="Home").tap()
    his.go_back()
    game = invite()
    button(his, "Accept").tap()
    expect(his.locator("main.game")).to_be_visible()
    assert table.game_id(his) == game and ayse.view(game)["status"] == "playing"
