import csv
import io

import pytest

from deste.domain.commands import Skip
from deste.games.pisti.rules.events import PileTaken
from deste.records.moves import as_csv, rows
from tests.records.records import play, simulated
from tests.support.games import random_game


def sheet(table, **dialect):
    text = io.StringIO(as_csv(table.entries).decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, **dialect))


def named(name):
    return play(simulated(1, seats=(name, "bot:easy")).cut(), moves=2)


def test_the_sheet_has_a_row_for_each_move_with_what_it_took():
    table = play(simulated(1).cut())
    takes = [entry.event for entry in table.entries if isinstance(entry.event, PileTaken)]

    moves = sheet(table)

    assert len(moves) == 48
    assert {move["player"] for move in moves} == {"Ada", "Computer (medium)"}
    assert [(int(m["taken"]), int(m["bonus"])) for m in moves if m["taken"]] == [
        (take.cards, take.bonus) for take in takes
    ]


def test_the_score_of_a_match_only_grows_and_ends_at_the_result():
    table = random_game(2, options={"target": 101})

    scores = [(row.score_0, row.score_1) for row in rows(table.entries)]

    assert scores[-1] == table.game.result.scores
    assert all(list(team) == sorted(team) for team in zip(*scores, strict=True))


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1+1", "\t=1+1", "007", "1/2"])
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(name):
    [written] = {move["player"] for move in sheet(named(name))} - {"Computer (easy)"}

    assert written.startswith("'")
    assert written.replace("'", "") == name


def test_a_name_stays_text_where_semicolons_part_the_cells():
    assert b"a;'=1+1" in as_csv(named("a;=1+1").entries)


@pytest.mark.parametrize("name", ['Ada, "the Ace"', "Şükrü-İ 🃏"])
def test_an_ordinary_name_is_left_as_it_is(name):
    assert name in {move["player"] for move in sheet(named(name))}


def test_a_forfeited_card_shows_only_once_the_game_is_over():
    table = random_game(1, "piles", 4, moves=0)
    [skipped] = table.do(table.game.turn, Skip())

    assert next(rows(table.entries)).card is None
    assert next(rows(play(table).entries)).card == skipped.card
