import struct

import pytest

from tests.e2e.webkit import table
from tests.support.processes import until


@pytest.mark.parametrize("game", ["pisti", "piles"])
def test_a_whole_game_with_a_reload_ends_with_the_servers_score_and_checks_out(webkit, proxy, game):
    webkit.goto(proxy.url)
    webkit.click(f"a[href='/play/{game}']")
    table.play(webkit)
    table.await_turn(webkit)
    before = table.hand(webkit), table.version(webkit)

    webkit.reload()
    table.await_turn(webkit)
    assert (table.hand(webkit), table.version(webkit)) == before
    until(lambda: proxy.sockets)
    table.play_out(webkit)

    view = table.server_has(webkit, f"/games/{table.game_id(webkit)}")
    assert table.final_score(webkit) == view["result"]["scores"]
    webkit.first_of("[data-check=sound]")


def test_an_offline_game_is_dealt_outlives_a_reload_and_is_uploaded(webkit, proxy):
    webkit.goto(proxy.url)
    webkit.wait_for("() => !!navigator.serviceWorker.controller")

    with proxy.suffering("drop"):
        webkit.goto(f"{proxy.url}/play/piles")
        webkit.click(".no-deal .primary")
        card = table.play(webkit)
        webkit.reload()
        table.await_turn(webkit)
        assert card not in table.hand(webkit)
        table.play_out(webkit)

    [game] = until(lambda: table.server_has(webkit, "/me/games").get("games"), every=0.3)
    assert (game["id"], game["offline"]) == (table.game_id(webkit), True)
    assert game["result"]["scores"] == table.final_score(webkit)


def test_the_hand_is_on_screen_at_both_phone_sizes(webkit, proxy, tmp_path):
    webkit.goto(f"{proxy.url}/play/pisti")
    table.await_turn(webkit)
    boxes = """() => [...document.querySelectorAll(".hand [data-card]")]
        .map(it => it.getBoundingClientRect().toJSON())"""

    for width, height in [(320, 568), (390, 844)]:
        webkit.resize(width, height)
        webkit.photograph(picture := tmp_path / f"{width}.png")

        cards = webkit.evaluate(boxes)
        assert [it["width"] >= 44 and it["right"] <= width for it in cards] == [True] * 4, cards
        assert max(it["bottom"] for it in cards) <= height
        assert struct.unpack(">II", picture.read_bytes()[16:24]) == (width, height)
