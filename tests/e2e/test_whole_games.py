"""A whole game of each kind by touch, from the home screen, through a reload and a crash."""

import pytest
from playwright.sync_api import expect

from tests.e2e import table


@pytest.mark.parametrize(("game", "turns", "moves"), [("pisti", 24, 48), ("piles", 10, 40)])
def test_a_game_outlives_a_reload_and_a_killed_server(phone, own_server, game, turns, moves):
    page = table.prefer(phone())
    page.goto(own_server.url)
    page.locator(f"a[href='/play/{game}']").tap()
    played = [table.play(page) for _ in range(3)]

    assert table.await_turn(page)
    hand, version = table.hand(page), table.version(page)
    page.reload()
    assert table.await_turn(page)
    assert (table.hand(page), table.version(page)) == (hand, version)
    played += [table.play(page) for _ in range(2)]

    assert table.await_turn(page)
    own_server.kill()
    played.append(table.play(page))
    expect(page.locator(".game-notice")).to_contain_text("Your move is kept")
    own_server.start()
    assert len(played) + table.play_out(page) == turns
    expect(page.locator(".game-notice")).to_be_empty()

    path = f"{own_server.url}/api/v1/games/{table.game_id(page)}"
    view = page.request.get(path).json()
    assert view["result"]["reason"] == "played"
    assert table.final_score(page) == view["result"]["scores"]
    totals = page.locator(".breakdown .sum td").all_inner_texts()
    assert [int(total) for total in totals] == view["result"]["scores"]

    page.locator(table.RESULT).get_by_role("button", name="Moves").tap()
    expect(page.locator(".game-moves .move")).to_have_count(moves)
    expect(page.locator(".game-moves .move", has_text="You ")).to_have_count(turns)
