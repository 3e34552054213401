import pytest

from deste.domain.cards import DECK
from deste.domain.chance import Chance
from deste.domain.commands import Resign
from deste.domain.events import CardPlayed, GameEnded
from deste.games.pisti.rules.events import DealStarted, PileSwept, PileTaken
from tests.games.tables import Position, pisti


@pytest.mark.parametrize(
    ("pile", "card", "cards", "bonus"),
    [
        ("7H", "7S", 2, 10),
        ("JH", "JS", 2, 20),
        ("7H", "JS", 2, 0),
        ("2D 7H", "7S", 3, 0),
        ("2D 9C 7H", "JS", 4, 0),
    ],
)
def test_what_takes_a_pile_and_what_it_earns(pile, card, cards, bonus):
    table = pisti(pile=pile, hand=f"{card} 4D")

    assert table.play(card) == [CardPlayed(0, card), PileTaken(0, cards, bonus)]


@pytest.mark.parametrize(("pile", "card"), [("", "JS"), ("7H 8H", "7S"), ("JH", "7S")])
def test_any_other_card_stays_on_top(pile, card):
    table = pisti(pile=pile, hand=f"{card} 4D")

    assert table.play(card) == [CardPlayed(0, card)]
    assert table.view(1).table.pile[-1] == card


@pytest.mark.parametrize(("allowed", "bonus"), [(True, 10), (False, 0)])
def test_the_last_card_makes_a_pisti_only_where_the_table_allows(allowed, bonus):
    table = pisti(pile="7H", hand="7S", other="", last_card_pisti=allowed)

    assert table.play("7S")[1] == PileTaken(0, 2, bonus)


def test_what_is_left_goes_to_the_last_taker_and_is_scored():
    table = pisti(pile="TD", hand="2C", other="", taken=("AS JS", "AH"), last_taker=1)

    events = table.play("2C")

    assert events[1] == PileSwept(team=1, cards=2)
    assert events[-1] == GameEnded((2, 1 + 3 + 2 + 3), 1, "played")


def test_equal_heaps_give_nobody_the_three_points():
    table = pisti(hand="5C", other="", taken=("3S 4S", "3H"))

    assert table.play("5C")[-1] == GameEnded((0, 0), None, "played")


@pytest.mark.parametrize(
    ("totals", "goes_on"), [((100, 3), True), ((101, 101), True), ((101, 3), False)]
)
def test_a_match_ends_at_the_target_with_unequal_totals(totals, goes_on):
    table = pisti(hand="5C", other="", taken=("3S 4S", "3H"), totals=totals, target=101)
    dealer = table.view(0).dealer

    table.play("5C")

    assert (table.view(0).status == "playing") == goes_on
    assert (table.view(0).dealer != dealer) == goes_on


@pytest.mark.parametrize(
    ("first", "top", "buried"),
    [
        ("2C 3C 4C JH", "4C", ("JH",)),
        ("2C JC JD JH", "2C", ("JH", "JD", "JC")),
        ("JS JC JD JH", "JH", ()),
        ("JS JC JD 5H", "5H", ()),
    ],
)
def test_jacks_on_the_starting_pile_are_shown_and_buried(monkeypatch, first, top, buried):
    deck = tuple(dict.fromkeys([*first.split(), *DECK]))
    monkeypatch.setattr(Chance, "deck", lambda *_: deck)

    table = Position("pisti", 2, {"jack_up": "buried"}).cut()

    shown = table.events(0)[3]
    assert isinstance(table.entries[3].event, DealStarted)
    assert (shown.top, shown.buried) == (top, buried)
    assert table.view(0).table.pile == (top,)


def test_only_the_first_taker_learns_the_face_down_cards_and_their_points():
    table = Position("pisti", 4).cut()
    hands = (("7S", "3D"), ("4D",), ("5D",), ("6D",))
    table.arrange(pile=("TD", "2C", "AS", "7H"), face_down=("TD", "2C", "AS"), hands=hands)

    table.play("7S")

    assert [table.view(seat).table.points[0] for seat in (0, 1, 2, None)] == [6, 0, 0, 0]
    assert [table.events(seat)[-1].face_down for seat in (0, 2)] == [("TD", "2C", "AS"), None]


def test_resigning_loses_even_when_ahead():
    table = pisti(hand="5C", taken=("TD 2C", ""))

    assert table.do(0, Resign())[-1] == GameEnded((5, 0), 1, "resigned")
