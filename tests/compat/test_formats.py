"""This release and the first read each other's games, and a later one's get "update"."""

import dataclasses
import json
import time
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from deste.cli.verify import verify
from deste.domain.events import Human
from deste.domain.rules import GAMES
from deste.projections import game_lists, snapshots
from deste.records.errors import NeedsUpdate
from deste.records.file import parse
from deste.records.upload import admit
from tests.compat import first_release
from tests.records.records import finished, played_offline, saved, verdict_on, written
from tests.support.api import refusal
from tests.support.games import random_game

STORED = Path(__file__).parents[1] / "stored" / "v1"
ORDINARY = [
    ("pisti", 2, {}),
    ("pisti", 4, {"target": 101, "last_card_pisti": False, "jack_up": "buried"}),
    ("piles", 4, {"cover": "rank"}),
]


def created(record):
    return record["events"][0]


def untimed(record):
    return record | {"events": [event | {"at": None} for event in record["events"]]}


def set_option(record, name, value):
    record["options"][name] = created(record)["options"][name] = value


def end_by(record, reason):
    record["result"]["reason"] = record["events"][-1]["reason"] = reason


LATER = {
    "option": lambda it: set_option(it, "jokers", 2),
    "option's value": lambda it: set_option(it, "target", 201),
    "event": lambda it: it["events"].insert(3, it["events"][1] | {"type": "tea_served"}),
    "field": lambda it: created(it).update(stakes="tea"),
    "field of a seat": lambda it: created(it)["seats"][1].update(mood="grim"),
    "level": lambda it: created(it)["seats"][1].update(level="master"),
    "kind of seat": lambda it: created(it)["seats"][1].update(kind="team"),
    "number of seats": lambda it: created(it)["seats"].append({"kind": "open"}),
    "reason": lambda it: end_by(it, "adjourned"),
    "game": lambda it: it.update(game="batak"),
    "format": lambda it: it.update(format_version=2),
}


@pytest.fixture
def with_a_later_option(monkeypatch):
    rules = GAMES["pisti"]
    options = msgspec.defstruct("Later", [("jokers", bool, False)], bases=(rules.options,))
    return lambda: monkeypatch.setitem(GAMES, "pisti", dataclasses.replace(rules, options=options))


def test_the_first_release_writes_and_verifies_ordinary_games_as_this_one_does():
    script = """
import json
import time, sys
import deste.audit.record
from tests.audit.records import verdict_on, written
from tests.support.games import random_game
assert "release-" in deste.audit.record.__file__
records, variants = json.load(sys.stdin)
verdicts = [verdict_on(record).verdict for record in records]
print(json.dumps([verdicts, [written(random_game(5, *it)) for it in variants]]))
"""
    ours = [written(random_game(5, *it)) for it in ORDINARY]

    done = first_release.python("-c", script, stdin=json.dumps([ours, ORDINARY]))

    assert done.returncode == 0, done.stderr
    verdicts, theirs = json.loads(done.stdout)
    assert set(verdicts) == {verdict_on(record).verdict for record in theirs} == {"sound"}
    assert list(map(untimed, ours)) == list(map(untimed, theirs))


def test_a_new_option_changes_no_game_that_does_not_use_it(with_a_later_option):
    before = finished(3)
    with_a_later_option()

    assert finished(3) == finished(3, options={"jokers": False}) == before
    assert verdict_on(json.loads((STORED / "pisti.json").read_text())).verdict == "sound"


def test_a_game_with_a_new_option_is_sound_there_and_needs_an_update_here(
    with_a_later_option, monkeypatch
):
    with_a_later_option()
    record = finished(3, options={"jokers": True})

    assert verdict_on(record).verdict == "sound"
    monkeypatch.undo()
    with pytest.raises(NeedsUpdate, match="jokers"):
        verdict_on(record)


def test_an_absent_option_has_its_first_value():
    record = json.loads(saved())
    record["options"] = created(record)["options"] = {}

    assert verdict_on(record).verdict == "sound"


@pytest.mark.parametrize("new", LATER)
def test_what_a_later_release_adds_exits_2_and_hides_no_other_record(new):
    record = json.loads(saved())
    LATER[new](record)

    result = CliRunner().invoke(verify, ["--json"], input=json.dumps(record) + saved())

    later, ordinary = map(json.loads, result.output.splitlines())
    assert (result.exit_code, later["verdict"], ordinary["verdict"]) == (2, "unreadable", "sound")
    assert later["fault"]["detail"].endswith("Update Deste to read this game.")


def test_an_upload_from_a_later_release_is_not_called_unsound(api):
    player = api.player()
    for new, add in LATER.items():
        add(record := played_offline(3000))

        assert refusal(player.http.post("/records", json=record)) == (422, "update_needed"), new


def test_a_game_that_the_first_app_queued_is_admitted_and_counts():
    stored = json.loads((STORED / "browser" / "indexeddb.json").read_text())
    [queued] = [it for it in stored["records"].values() if created(it).get("offline")]

    entries = admit(parse(queued), Human("Ada", "her id"), now=time.time_ns() // 1_000_000)

    assert game_lists.counted_outcome(snapshots.advanced(queued["id"], None, entries), 0)
