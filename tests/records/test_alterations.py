import random

import pytest

from deste.domain.commands import ComputerMove, Play
from deste.records.errors import NeedsUpdate
from tests.records.alterations import changed_order, changed_values
from tests.records.records import computer_moves, finished, play, simulated, verdict_on, written

TABLES = {
    "pisti": ("pisti", ("Ada", "bot:easy")),
    "pisti-for-four": ("pisti", ("Ada", "bot:easy", "bot:easy", "bot:easy"), {"jack_up": "buried"}),
    "piles": ("piles", ("Ada", "bot:easy", "bot:easy", "bot:easy")),
}


def is_a_persons_choice(record, seq):
    event = record["events"][seq - 1]
    return event["type"] in ("card_played", "turn_skipped") and "engine" not in event


@pytest.mark.parametrize("table", TABLES)
def test_changing_any_one_value_is_found_at_the_event_that_holds_it(table):
    record = finished(7, *TABLES[table])
    alterations = list(changed_values(record, random.Random(1)))

    assert verdict_on(record).verdict == "sound"
    assert len(alterations) > 250
    for altered in alterations:
        try:
            report = verdict_on(altered.record)
        except NeedsUpdate:
            assert altered.what.endswith((".type", ".target")), altered.what
            continue
        if report.verdict == "sound" and altered.what.endswith(".pile"):
            # A person's card on another pile can make another lawful game with the same score.
            assert is_a_persons_choice(record, altered.seq), altered.what
            continue
        assert report.verdict == "unsound", altered.what
        if altered.seq is None or altered.seq <= 2:
            continue
        if is_a_persons_choice(record, altered.seq):
            # A person might have chosen otherwise, so the fault can be one that follows.
            assert report.fault.seq >= altered.seq, altered.what
        else:
            assert report.fault.seq == altered.seq, (altered.what, report.fault)


@pytest.mark.parametrize("table", TABLES)
def test_dropping_doubling_or_swapping_any_event_is_found_where_it_happened(table):
    for altered in changed_order(finished(8, *TABLES[table])):
        report = verdict_on(altered.record)

        assert (report.verdict, report.fault.seq) == ("unsound", altered.seq), altered.what


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("after", [0, 9, 18])
def test_a_legal_move_that_the_computer_would_not_have_made_is_found(table, after):
    def up_to_a_choice():
        game = play(simulated(9, *TABLES[table]).cut(), moves=after)
        while game.game.turn == 0 or len(game.view(game.game.turn).legal) < 2:
            play(game, moves=game.game.moves + 1)
        return game

    honest, forged = up_to_a_choice(), up_to_a_choice()
    seat, seq = forged.game.turn, forged.game.version + 1
    computer_moves(honest)
    chosen = honest.entries[seq - 1].event
    other = next(
        move
        for move in forged.view(seat).legal
        if not (isinstance(move, Play) and move.card == chosen.card)
    )
    forged.do(seat, ComputerMove(other, chosen.engine))

    fault = verdict_on(written(play(forged))).fault

    assert (fault.code, fault.seq) == ("computer", seq)
    assert f"the computer in seat {seat}" in fault.detail


def test_another_secret_with_its_own_commitment_deals_other_cards():
    record, other = finished(1), finished(2)
    record["secret"] = other["secret"]
    record["commitment"] = record["events"][0]["commitment"] = other["commitment"]

    fault = verdict_on(record).fault

    assert (fault.code, fault.seq) == ("differs", 3)


def test_a_cut_changed_everywhere_deals_other_cards():
    record = finished(1)
    record["cuts"][0] += "x"
    record["events"][1]["entropy"] += "x"

    assert verdict_on(record).fault.seq == 3


def test_a_computer_move_passed_off_as_a_persons_is_found():
    record = finished(1)
    move = next(event for event in record["events"] if "engine" in event)
    del move["engine"]

    assert verdict_on(record).fault.seq == move["seq"]


def test_two_quiet_cards_swapped_between_people_are_another_lawful_game():
    """Only a device that saw the game can tell: the browser's tests show that it does."""
    record = finished(3, seats=("Ada", "Bo"))
    events = record["events"]
    lawful = 0
    for first, second in zip(events, events[2:], strict=False):
        if first["type"] == second["type"] == "card_played" and first["seat"] == second["seat"]:
            first["card"], second["card"] = second["card"], first["card"]
            lawful += verdict_on(record).verdict == "sound"
            first["card"], second["card"] = second["card"], first["card"]

    assert lawful
