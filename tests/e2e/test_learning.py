import pytest
from playwright.sync_api import expect

from tests.e2e import table

SKIP, JUMP = "skip", "jump"
LESSONS = {
    "Pişti": [
        ("Match the top card", ["7S"]),
        ("Pişti!", ["4D"]),
        ("Keep Jacks", ["7D"]),
        ("Now it matters", ["JC"]),
        ("Mind what you leave on top", ["5S"]),
        ("Count ranks", ["7C"]),
        ("That’s the game", JUMP),
        ("Hold something for the last take", ["3H"]),
        ("Take last", ["JS"]),
    ],
    "Piles": [
        ("picks your colour", ["9H", 1]),
        ("count higher", ["6D", 0]),
        ("black cards under red", ["TH", 5]),
        ("change hands", ["KH", 5]),
        ("Or skip", SKIP),
        ("A black King", JUMP),
        ("your choice", ["KD", 2]),
    ],
}


def begin(phone, server, name):
    page = table.prefer(phone())
    page.goto(server.url)
    page.get_by_role("link", name=f"Learn {name}").tap()
    page.get_by_role("button", name="Start").tap()
    return page


@pytest.mark.parametrize("name", LESSONS)
def test_a_tutorial_leads_through_a_whole_game_to_a_real_one(phone, server, name):
    page = begin(phone, server, name)

    for words, move in LESSONS[name]:
        expect(page.locator(".lesson-words")).to_contain_text(words)
        if move == JUMP:
            page.get_by_role("button", name="Jump ahead").tap()
        elif move == SKIP:
            table.skip(page)
        else:
            table.play(page, *move)

    page.get_by_role("link", name="Play a real game").tap()
    table.game_id(page)
    assert table.await_turn(page)


def test_another_move_than_the_one_taught_is_not_played(phone, server):
    page = begin(phone, server, "Pişti")
    table.await_turn(page)

    table.touch(page, table.held(page, "JC"))

    expect(page.get_by_text("make the move that is marked")).to_be_visible()
    assert "JC" in table.hand(page)


def test_the_rules_of_piles_credit_their_inventor_and_lead_to_the_tutorial(phone, server):
    page = phone(f"{server.url}/rules/piles")
    expect(page.get_by_text("invented by Fabio Pozzi")).to_be_visible()
    expect(
        page.get_by_role("figure").filter(has_text="three black").locator(".lit")
    ).to_contain_text("= 12")

    page.get_by_role("link", name="Learn by playing").tap()

    expect(page.get_by_role("dialog", name="Learn Piles")).to_be_visible()
