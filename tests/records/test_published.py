"""What outsiders and later releases rely on: the docs' example, the schema, stored records."""

import doctest
import json
from pathlib import Path

import jsonschema
import pytest

from deste.domain.commands import ComputerMove, Skip
from deste.domain.events import Bot, Human
from deste.records.file import read
from deste.records.schema import record_schema
from deste.records.verify import verify, verify_document
from tests.records.records import written
from tests.support.games import SimulatedGame, random_game

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((ROOT / "docs" / "record.schema.json").read_text())
STORED = {"pisti": (2, 24), "piles": (7, 50)}


def test_the_worked_example_runs_and_deals_what_the_rules_deal(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs" / "records.md").read_text()
    example = doctest.DocTestParser().get_doctest(page, {}, "records.md", None, 0)

    failed, attempted = doctest.DocTestRunner().run(example, clear_globs=False)

    assert attempted and not failed
    shown = example.globs
    assert verify_document(shown["record"], shown["public"]).played_here
    settings = {"secret": shown["secret"]}
    seats = [Human("Ada"), Bot("easy")]
    pisti = SimulatedGame("pisti", seats, **settings).cut(*shown["cuts"]).game
    piles = SimulatedGame("piles", [*seats, Bot("easy"), Bot("easy")], **settings).cut(
        *shown["cuts"]
    )
    assert pisti.commitment == shown["commitment"]
    assert pisti.table.hands == tuple(map(tuple, shown["hands"]))
    assert pisti.chance.bot_seed(2) == shown["seed"]
    assert piles.do(3, ComputerMove(Skip(), "any"))[0].card == shown["forfeit"]


def test_the_published_schema_is_the_one_that_the_types_give():
    """To renew it: python -m deste.records.schema > docs/record.schema.json"""
    jsonschema.Draft202012Validator.check_schema(SCHEMA)

    assert json.loads(json.dumps(record_schema())) == SCHEMA


@pytest.mark.parametrize(("game", "seats"), [("pisti", 2), ("piles", 4)])
def test_the_schema_fits_a_record_and_not_one_with_a_card_that_does_not_exist(game, seats):
    record = written(random_game(1, game, seats))
    validator = jsonschema.Draft202012Validator(SCHEMA)

    assert validator.is_valid(record)
    next(event for event in record["events"] if "card" in event)["card"] = "1X"
    assert not validator.is_valid(record)


@pytest.mark.parametrize("game", STORED)
def test_a_record_stored_in_the_first_format_is_still_sound(game):
    """If the computer's moves differ, it plays differently now and needs a new engine name."""
    with (ROOT / "tests" / "stored" / "v1" / f"{game}.json").open("rb") as file:
        [record] = read(file)

    report = verify(record)

    assert (report.verdict, report.fault) == ("sound", None)
    assert record.result.scores == STORED[game]
