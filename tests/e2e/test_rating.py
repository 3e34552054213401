"""A rated game from the set-up screen to the graph."""

from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.screens import sign_in
from tests.multiplayer.tables import run_out


def test_a_rated_game_is_set_up_warned_of_lost_by_waiting_and_graphed(phone, server, api):
    player, page = api.player(), table.prefer(phone())
    sign_in(page, server.url, player)
    page.goto(f"{server.url}/new/pisti")
    page.get_by_role("radio", name="101").tap()

    page.get_by_role("switch", name="Rated game").tap()
    page.get_by_role("button", name="Deal").tap()

    expect(page.locator(".toast")).to_have_text("Rated game. Leave it for a day, and it is lost.")
    table.await_turn(page)
    game = table.game_id(page)
    assert player.view(game)["options"]["target"] is None
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    page.goto(server.url)
    play = page.get_by_role("link", name="Play Pişti Medium · 2 players · Rated")
    top = play.bounding_box()["y"]
    page.get_by_role("link", name="23 h to move").tap()
    table.await_turn(page)

    run_out(server, game)

    expect(page.get_by_text("You made no move for a day.").last).to_be_visible()
    expect(page.get_by_text("Your rating goes from 1500 to 1425.")).to_be_attached()
    expect(page.get_by_text("Played on this server")).to_be_visible()
    page.get_by_role("button", name="Play again").tap()
    page.wait_for_url(lambda url: "/g/" in url and game not in url)
    table.play_out(page)
    expect(page.locator(".rating-change em")).to_be_visible()
    rating = player.get("/me")["stats"]["pisti"]["rating"]
    assert rating["games"] == 2

    page.goto(server.url)
    expect(page.get_by_role("definition").nth(2)).to_have_text(f"{rating['value']}?")
    assert play.bounding_box()["y"] == top
    page.get_by_role("link", name="Statistics").tap()
    expect(page.locator(".rating-graph")).to_have_accessible_name(
        f"Your rating over 2 games, from 1425 to {rating['value']}."
    )
