import pytest

from deste.domain.commands import Play, Skip
from deste.domain.events import GameEnded
from deste.errors import Illegal
from tests.games.tables import Position, piles

CASTLE = """
    6H 2D 3C QS
    4D TS 5C 7C
    8H 9C KD AS
"""


def test_a_value_counts_the_neighbours():
    assert piles(CASTLE, "2H").view(0).table.values == (8, 1, 4, 14, 5, 10, 7, 10, 8, 8, 10, 1)


def test_any_card_covers_its_own_colour_and_the_first_claims_it():
    table = piles(CASTLE, "2S 3H")

    table.play("2S", 3)

    assert table.view(1).table.colours == ("black", "red")


def test_an_equal_value_is_not_enough_and_the_refusal_gives_both():
    table = piles(CASTLE, "TH JH")

    with pytest.raises(Illegal, match="TH counts 10 on pile 5, and must beat TS, which counts 10"):
        table.play("TH", 5)
    assert Play("JH", 5) in table.view(0).legal


def test_under_the_inventors_rule_the_covering_card_counts_its_plain_rank():
    assert Play("9S", 0) not in piles(CASTLE, "9S").view(0).legal
    assert Play("9S", 0) in piles(CASTLE, "9S", cover="rank").view(0).legal


def test_a_forfeit_and_its_points_show_only_to_the_seat_that_lost_it():
    table = piles(CASTLE, "AC").arrange(colours=("red", "black"))

    table.skip()

    assert [table.view(seat).table.points[0] for seat in (0, 1, 2, None)] == [9, 0, 0, 0]
    assert [table.events(seat)[-1].card for seat in (0, 1, 2, None)] == ["AC", None, None, None]


def test_if_everyone_skips_the_game_is_drawn_at_nothing():
    table = Position("piles", 4).cut()

    for _ in range(40):
        last = table.do(table.game.turn, Skip())[-1]

    assert last == GameEnded((0, 0), None, "played")
