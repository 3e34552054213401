"""What the Pişti table shows, and how a game ends and begins again."""

from collections import Counter

from playwright.sync_api import expect

from deste.domain.cards import RANKS
from tests.e2e import table
from tests.e2e.positions import find, pisti_card, takers
from tests.support.api import ok


def test_only_the_cards_that_take_the_pile_are_outlined_in_gold(phone, api):
    at = find(api, "pisti", lambda view: 0 < len(takers(view)) < len(view["hand"]))
    page = at.open(phone())

    for card in at.view["hand"]:
        drawn = expect(page.locator(f".hand [data-card='{card}'] svg"))
        if card in takers(at.view):
            drawn.to_have_css("outline", "rgb(255, 207, 92) solid 4px")
        else:
            drawn.to_have_css("outline-style", "none")
    expect(page.locator(".hand .tag")).to_have_count(len(takers(at.view)))


def test_the_first_taker_alone_sees_the_face_down_cards_beside_the_other_aids(phone, api):
    at = find(api, "pisti", lambda view: view["table"]["face_down_taken"] and view["table"]["pile"])
    seen, page = at.view["table"], at.open(phone())

    expect(page.locator(".face-down").get_by_role("img")).to_have_count(3)
    expect(page.locator(".stock b")).to_have_text(str(seen["stock"]))
    expect(page.locator(".size")).to_contain_text(f"{len(seen['pile'])} card")
    taker = seen["last_take"]["seat"]
    name = "You" if taker == at.seat else at.view["seats"][taker]["name"]
    expect(page.locator(".last-take b")).to_have_text(name)
    points = [str(seen["points"][team]) for team in (at.seat, 1 - at.seat)]
    expect(page.locator(".scores strong")).to_have_text(points)

    other = at.open(phone(), at.after())
    expect(other.locator(".last-take")).to_be_visible()
    expect(other.locator(".face-down")).to_have_count(0)


def test_the_counter_of_ranks_is_off_until_it_is_asked_for(phone, api):
    at = find(api, "pisti", lambda view: view["table"]["stock"] <= 24)
    page = at.open(phone())
    expect(page.locator(".counter")).to_have_count(0)

    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("switch", name="Count the ranks seen").tap()

    gone = Counter(card[0] for key in ("seen", "face_down_taken") for card in at.view["table"][key])
    expect(page.locator(".counter b")).to_have_text([str(gone[rank]) for rank in RANKS])


def test_a_match_pauses_on_the_score_of_each_deal_until_it_is_read(phone, api):
    at = find(api, "pisti", _last_card, options={"target": 151})
    page = at.open(phone())

    table.play(page)

    sheet = page.get_by_role("dialog", name="End of deal 1")
    expect(sheet).to_be_visible()
    scored = at.mover.view(at.id)["table"]["last_score"]
    fields = ["aces", "jacks", "two_of_clubs", "ten_of_diamonds", "majority", "pistis"]
    figures = [
        str(scored[team][field])
        for field in [*fields, "total", "total"]
        for team in (at.seat, 1 - at.seat)
    ]
    expect(sheet.locator("tbody td")).to_have_text(figures)
    page.reload()
    expect(sheet.locator("tbody td")).to_have_text(figures)
    assert table.hand(page) == []
    sheet.get_by_role("button", name="Next deal").tap()
    expect(page.locator(".match")).to_contain_text("Deal 2 · to 151")
    expect(page.locator(".hand button")).to_have_count(4)
    page.reload()
    expect(page.locator(".hand button")).to_have_count(4)


def _last_card(view):
    return not view["table"]["stock"] and sum(view["table"]["hands"]) == 1


def test_a_pisti_is_applauded_and_scored(phone, api):
    at = find(
        api, "pisti", lambda view: view["table"]["hands"][1 - view["you"]] and pisti_card(view)
    )
    page = at.open(phone())
    expect(table.held(page, at.found).locator(".tag")).to_have_text("+10")

    table.play(page, at.found)

    expect(page.locator(".applause")).to_have_text("Pişti! +10")
    expect(page.get_by_role("log")).to_contain_text("You take 2 cards. Pişti! 10 points.")


def test_resigning_asks_first_and_play_again_keeps_the_settings(phone, api, server):
    player = api.player()
    game = player.start("pisti", ["me"] + ["bot:medium"] * 3, options={"target": 101})
    page = table.sit(phone(), server.url, player, game)

    for answer in ["Keep playing", "Resign"]:
        assert player.view(game)["result"] is None
        page.get_by_role("button", name="Menu").tap()
        page.get_by_role("button", name="Resign").tap()
        page.get_by_role("dialog", name="Resign this game?").get_by_text(answer, exact=True).tap()
    expect(page.get_by_role("dialog", name="You lose")).to_contain_text("You resign.")

    page.get_by_role("button", name="Play again").tap()
    page.wait_for_url(lambda url: "/g/" in url and game not in url)
    assert table.await_turn(page)
    before, again = player.view(game), player.view(table.game_id(page))
    assert (again["seats"], again["options"]) == (before["seats"], before["options"])


def test_a_spectator_sees_each_move_and_no_hand(phone, api, server):
    at = find(api, "pisti", lambda view: not takers(view))
    key = ok(at.mover.http.put(f"/games/{at.id}/share"))["key"]
    page = table.prefer(phone())
    page.goto(f"{server.url}/g/{at.id}?key={key}")
    expect(page.locator(".hand .back")).to_have_count(at.view["table"]["hands"][0])

    at.move(at.mover, card=at.view["hand"][0])

    expect(page.locator(f".tray [data-card='{at.view['hand'][0]}']")).to_be_visible()
    expect(page.locator(".hand button")).to_have_count(0)


def test_a_game_that_is_not_yours_says_so_and_leads_home(phone, api, server):
    page = phone()
    page.context.add_cookies(
        [{"name": "deste_token", "value": api.player().token, "url": server.url}]
    )
    page.goto(f"{server.url}/g/{api.player().start()}")

    expect(page.locator("main.empty h1")).to_contain_text("game")
    expect(page.get_by_role("link", name="Home")).to_have_attribute("href", "/")
