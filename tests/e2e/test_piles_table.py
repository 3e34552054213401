"""The Piles table explains a move before it is made. The server's rules say what is true."""

import re

from playwright.sync_api import expect

from deste.domain.cards import colour
from deste.games.piles.rules.laws import PILES, points, value
from tests.e2e import table
from tests.e2e.positions import find

RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}


def rank(card):
    return RANK_NAMES.get(card[0], card[0])


def tops(view):
    return [pile[-1] for pile in view["table"]["castle"]]


def piles_for(view, card):
    return [move["pile"] for move in view["legal"] if move.get("card") == card]


def values(page):
    """Each pile's value, or the new one where a change is shown."""
    shown = page.locator(".value").evaluate_all("all => all.map(it => it.lastChild.textContent)")
    return [int(text.replace("\N{MINUS SIGN}", "-")) for text in shown]


def middle_of(page, pile):
    box = table.pile(page, pile).bounding_box()
    return page.screenshot(clip={"x": box["x"] + 30, "y": box["y"] + 40, "width": 9, "height": 9})


def capture(view):
    """A card and a pile of the other colour that it may cover."""
    moves = ((card, pile) for card in view["hand"] for pile in piles_for(view, card))
    return next((it for it in moves if colour(it[0]) != colour(tops(view)[it[1]])), None)


def too_low(view):
    return next((card for card in view["hand"] if 0 < len(piles_for(view, card)) < PILES), None)


def test_a_chosen_card_marks_where_it_may_go_and_a_refused_pile_says_why(phone, api):
    at = find(api, "piles", too_low)
    page, card, allowed = at.open(phone()), at.found, piles_for(at.view, at.found)
    assert values(page) == at.view["table"]["values"]
    pile = min(set(range(PILES)) - set(allowed))
    bright = middle_of(page, pile)

    table.touch(page, table.held(page, card))
    expect(page.locator(".heap.open")).to_have_count(len(allowed))
    marked = page.locator(".heap.open").evaluate_all("all => all.map(it => +it.dataset.pile)")
    assert marked == allowed
    assert middle_of(page, pile) != bright

    table.pile(page, pile).tap()
    top, mine = tops(at.view)[pile], value(card, pile, tops(at.view))
    expect(page.locator(".refused")).to_have_text(
        f"Your {rank(card)} counts {mine} here; "
        f"the {rank(top)} counts {at.view['table']['values'][pile]}."
    )
    expect(page.locator(".act.confirm")).to_have_count(0)


def test_what_is_shown_before_a_move_is_what_the_move_then_does(phone, api):
    at = find(api, "piles", capture)
    page, (card, pile) = at.open(phone()), at.found

    table.touch(page, table.held(page, card))
    table.pile(page, pile).tap()
    expect(page.locator(".laid")).to_be_visible()
    previewed, status = values(page), page.locator(".prompt .line [role=status]").inner_text()
    assert at.moves_since() == []

    table.pile(page, pile).tap()
    before, after = at.view["table"], at.after().await_turn(at.id) and at.mover.view(at.id)["table"]
    assert after["castle"][pile][-1] == card
    assert previewed == after["values"] != before["values"]
    assert f"Your {rank(card)} counts {after['values'][pile]} here." in status
    for name, team in [("Us", at.seat % 2), ("Them", 1 - at.seat % 2)]:
        shown = re.search(rf"{name}\s([+\N{{MINUS SIGN}}]\d+)", status)
        change = int(shown[1].replace("\N{MINUS SIGN}", "-")) if shown else 0
        assert change == after["points"][team] - before["points"][team]


def test_a_card_dragged_to_a_pile_is_previewed_there_before_it_is_played(phone, api):
    at = find(api, "piles", capture)
    page, (card, pile) = at.open(phone()), at.found

    table.drag(page, table.held(page, card), table.pile(page, pile))

    expect(table.pile(page, pile).locator(".laid")).to_be_visible()
    assert at.moves_since() == []
    page.locator(".act.confirm").tap()
    at.after().await_turn(at.id)
    assert [(move["card"], move["pile"]) for move in at.moves_since()] == [(card, pile)]


def test_a_pile_opens_to_show_its_cards_and_points(phone, api):
    at = find(api, "piles", lambda view: [it for it in view["table"]["castle"] if len(it) >= 3])
    page, cards = at.open(phone()), at.found[0]

    table.pile(page, at.view["table"]["castle"].index(cards)).tap()

    sheet, holder = page.get_by_role("dialog"), colour(cards[-1])
    expect(sheet.locator(".spread").get_by_role("img")).to_have_count(len(cards))
    expect(sheet).to_contain_text(re.compile(rf"Worth {points(cards, holder)} points? to {holder}"))


def test_skipping_says_what_it_costs_and_then_which_card_went(phone, api):
    at = find(api, "piles", lambda view: len({colour(card) for card in view["hand"]}) == 2)
    page, hand = at.open(phone()), at.view["hand"]
    own = at.view["table"]["colours"][at.seat % 2]

    page.locator(".act.skip").tap()
    sheet = page.get_by_role("dialog", name="Skip this turn?")
    scoring = sum(colour(card) != own for card in hand)
    expect(sheet).to_contain_text("A random card leaves your hand")
    expect(sheet).to_contain_text(f"{scoring} of your {len(hand)} would score")
    sheet.get_by_role("button", name="Skip").tap()

    expect(page.locator(".hand button")).to_have_count(len(hand) - 1)
    (lost,) = set(hand) - set(table.hand(page))
    assert [move["card"] for move in at.moves_since()] == [lost]
    expect(page.get_by_role("log")).to_contain_text(f"You skip, giving up the {rank(lost)} of")
    expect(page.locator(".line small")).to_contain_text(f"You lost the {rank(lost)} of")
    for places in (1, 2, 3):
        at.move(at.after(places))
    expect(page.locator(".line")).to_contain_text(f"Your turn You lost the {rank(lost)} of")


def test_teams_and_the_turn_are_plain_without_colour(phone, api):
    at = find(api, "piles")
    page = at.open(phone(), at.after())
    name = at.view["seats"][at.seat]["name"]

    expect(page.locator(".plate[aria-current=true] b")).to_have_text(name)
    expect(page.locator(".line")).to_have_text(f"{name} to play")
    colours = at.view["table"]["colours"]
    expect(page.locator(".scores small")).to_have_text(
        [colours[1 - at.seat % 2], colours[at.seat % 2]]
    )
    for own, corners in [("red", "99px"), ("black", "4px")]:
        expect(page.locator(f".emblem.{own}")).to_have_count(2)
        for mark in page.locator(f".cloth .{own}").all():
            expect(mark).to_have_css("border-radius", corners)
    # A red card's pips are open: the corner's pip has a paper-coloured centre.
    hearts = page.locator(".castle [data-card]").evaluate_all(
        """all => all.map(it => [it.dataset.card,
            it.querySelectorAll("path")[2].getAttribute("fill") === "#fffdf6"])"""
    )
    assert hearts and all(is_open == (colour(card) == "red") for card, is_open in hearts)
