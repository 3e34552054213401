import itertools
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from deste.domain.commands import ComputerMove
from tests.records.records import finished, play, played_offline, simulated, verdict_on, written
from tests.support.api import ok, refusal

SEEDS = itertools.count(1000)
PILES = ("piles", ("bot:easy", "Ada", "bot:medium", "bot:medium"))


def upload(player, record):
    return player.http.post("/records", json=record)


def timed(record, time_of):
    for event in record["events"]:
        event["at"] = time_of(event["seq"]).isoformat()
    return record


@pytest.mark.parametrize(
    ("table", "settings"),
    [((), {}), ((), {"options": {"target": 151}}), (PILES, {"host": 1})],
    ids=["pisti", "match", "piles"],
)
def test_an_offline_game_becomes_the_uploaders_and_counts(api, table, settings):
    player, record = api.player("Defne"), played_offline(next(SEEDS), *table, **settings)

    answer = upload(player, record)

    view = ok(answer)
    assert (answer.status_code, view["offline"], view["result"]) == (201, True, record["result"])
    assert view["seats"][view["you"]] == {"kind": "human", "name": "Defne"}
    [listed] = player.get("/me/games")["games"]
    assert (listed["id"], listed["offline"]) == (record["id"], True)
    assert player.get("/me")["stats"][record["game"]]["played"] == 1
    assert verdict_on(player.get(f"/games/{record['id']}/record")).verdict == "sound"


def test_a_game_sent_many_times_at_once_is_stored_once(api):
    player, record = api.player(), played_offline(next(SEEDS))

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: upload(player, record), range(6)))

    assert sorted(answer.status_code for answer in answers) == [200] * 5 + [201]
    assert len(player.events(record["id"])) == len(record["events"])
    assert player.get("/me")["stats"]["pisti"]["played"] == 1


def test_a_record_that_does_not_replay_is_refused_with_its_first_bad_move(api):
    player, record = api.player(), played_offline(next(SEEDS))
    moves = [event for event in record["events"] if event["type"] == "card_played"]
    moves[4]["card"] = moves[8]["card"] = moves[-1]["card"]

    answer = upload(player, record)

    assert refusal(answer) == (422, "record_unsound")
    assert answer.json()["seq"] == moves[4]["seq"]
    assert f"seat {moves[4]['seat']} plays {moves[4]['card']}" in answer.json()["detail"]
    assert player.get("/me/games")["games"] == []


def test_a_game_in_which_the_computer_was_made_to_play_badly_is_refused(api):
    table = simulated(next(SEEDS), offline=True).cut()
    while (seat := table.game.turn) is not None:
        move = table.view(seat).legal[0]
        table.do(seat, ComputerMove(move, "thumb-1") if seat else move)

    answer = upload(api.player(), written(table))

    assert refusal(answer) == (422, "record_unsound")
    assert "the computer in seat 1" in answer.json()["detail"]


def with_another_id(record):
    record["id"] = record["events"][0]["id"] = "0" * 20
    return record


@pytest.mark.parametrize(
    "make",
    [
        finished,
        lambda seed: played_offline(seed, seats=("Ada", "Bo")),
        lambda seed: played_offline(seed, clock=30),
        lambda seed: with_another_id(played_offline(seed)),
        lambda seed: played_offline(seed) | {"events": []},
    ],
    ids=["online", "two people", "a clock", "a chosen id", "no events"],
)
def test_only_one_person_against_the_computer_can_be_uploaded(api, make):
    answer = upload(api.player(), make(next(SEEDS)))

    assert (*refusal(answer), answer.json()["seq"]) == (422, "record_unsound", 1)


def test_a_stored_game_can_be_neither_claimed_by_another_nor_played_again(api):
    player, seed = api.player(), next(SEEDS)
    ok(upload(player, played_offline(seed)))
    again = written(play(simulated(seed, offline=True).cut(), seed=99))

    assert refusal(upload(api.player(), played_offline(seed))) == (409, "record_conflict")
    assert refusal(upload(player, again)) == (409, "record_conflict")


@pytest.mark.parametrize(
    "time_of",
    [
        lambda seq: datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seq - 30),
        lambda seq: datetime(2099, 1, 1, tzinfo=UTC) + timedelta(seconds=seq),
        lambda seq: datetime.now(UTC) - timedelta(seconds=seq),
        lambda seq: datetime(9999 if seq > 20 else 1, 6, 1, tzinfo=UTC),
    ],
    ids=["1970", "the future", "backwards", "a leap"],
)
def test_a_wrong_clock_loses_no_game(api, time_of):
    player, record = api.player(), timed(played_offline(next(SEEDS)), time_of)

    ok(upload(player, record))

    times = [datetime.fromisoformat(event["at"]) for event in player.events(record["id"])]
    assert times == sorted(times)
    assert datetime.now(UTC) - timedelta(minutes=5) < times[-1] <= datetime.now(UTC)
    assert upload(player, record).status_code == 200


def test_a_right_clock_is_kept(api):
    began = datetime.now(UTC).replace(microsecond=0) - timedelta(days=3)
    player = api.player()
    record = timed(played_offline(next(SEEDS)), lambda seq: began + timedelta(seconds=seq - 1))

    ok(upload(player, record))

    assert datetime.fromisoformat(player.get("/me/games")["games"][0]["created_at"]) == began


def test_what_is_no_record_is_refused_with_its_cause(api):
    player, record = api.player(), played_offline(next(SEEDS))

    assert refusal(upload(player, {})) == (400, "malformed")
    assert "version 2" in upload(player, record | {"format_version": 2}).json()["detail"]
    assert refusal(upload(player, record | {"id": "x" * 600_000})) == (413, "body_too_large")
    assert refusal(api.client().post("/records", json=record)) == (401, "no_token")
