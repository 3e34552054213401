"""Rated games against the computer, through the API."""

import io

import pytest

import deste
from tests.api.test_declared_bots import bot, code_of
from tests.multiplayer.tables import ended, run_out
from tests.support.api import ok, refusal
from tests.support.processes import Server

MEDIUM = ["me", "bot:medium"]
AFTER_ONE_LOSS = {"value": 1425, "deviation": 185, "provisional": True, "games": 1}


def rating(player, game="pisti"):
    return player.get("/me")["stats"][game]["rating"]


def effect(player, game):
    return player.get(f"/games/{game}/rating")


def lose(player, seats=MEDIUM):
    return player.resign(player.start(seats=seats, rated=True))["id"]


def verified(player, game):
    record = player.http.get(f"/games/{game}/record").content
    return deste.verify(next(deste.read_records(io.BytesIO(record))))


def test_a_rated_game_moves_the_rating_of_that_game_alone(api):
    me = api.player()
    unrated = me.resign(me.start(seats=MEDIUM))["id"]
    assert (rating(me), effect(me, unrated)["status"]) == (None, "unrated")

    game = me.start(seats=MEDIUM, rated=True)
    assert (me.view(game)["rated"], effect(me, game)["status"]) == (True, "pending")
    assert me.get("/me/games", status="active")["games"][0]["rated"]
    me.resign(game)

    assert (rating(me), rating(me, "piles")) == (AFTER_ONE_LOSS, None)
    assert effect(me, game) == {
        "status": "counted",
        "before": {"value": 1500, "deviation": 200, "provisional": True, "games": 0},
        "after": AFTER_ONE_LOSS,
        "left_ms": None,
    }
    assert refusal(api.player().http.get(f"/games/{game}/rating")) == (404, "game_not_found")


@pytest.mark.parametrize("name", ["pisti", "piles"])
def test_a_whole_rated_game_verifies_and_is_in_the_history(api, name):
    me = api.player()
    view = me.finished(name, rated=True)

    [point] = me.get(f"/me/ratings/{name}")["points"]
    assert (point["id"], point["rating"]) == (view["id"], rating(me, name))
    assert point["outcome"] == me.get("/me/games")["games"][0]["outcome"]
    assert verified(me, view["id"]).fault is None


def test_games_that_overlap_each_go_on_from_the_last_result(api):
    at_once, in_turn = api.player(), api.player()
    games = [at_once.start(seats=MEDIUM, rated=True) for _ in range(3)]
    for game in games:
        at_once.resign(game)
        lose(in_turn)

    assert rating(at_once) == rating(in_turn)
    assert effect(at_once, games[2])["before"] == effect(at_once, games[1])["after"]
    points = at_once.get("/me/ratings/pisti", limit=2)["points"]
    assert [(it["id"], it["rating"]["games"]) for it in points] == [(games[1], 2), (games[2], 3)]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"seats": ["me", "open"]}, "`open`"),
        ({"options": {"target": 101}}, "`options`"),
        ({"clock": 30}, "`clock`"),
        ({"hints": True}, "`hints`"),
    ],
)
def test_what_cannot_be_rated_is_refused_by_name(api, change, named):
    me = api.player()
    answer = me.http.post("/games", json={"game": "pisti", "seats": MEDIUM, "rated": True} | change)

    assert refusal(answer) == (422, "cannot_rate")
    assert named in answer.json()["detail"]
    assert me.get("/me/games")["games"] == []


def test_a_rated_game_has_no_hints_and_cannot_be_carried(api):
    me = api.player()
    game = me.start(rated=True, options={"jack_up": "stays"}, hints=False)
    me.await_turn(game)

    assert refusal(me.http.post(f"/games/{game}/hint")) == (422, "no_hints")
    assert refusal(me.http.post(f"/games/{game}/carry")) == (422, "cannot_carry")


def test_a_game_given_up_before_the_deal_counts_for_nothing(api):
    me = api.player()
    game = me.resign(me.create(rated=True)["id"])["id"]

    assert (rating(me), effect(me, game)["status"]) == (None, "void")


def test_a_rated_game_left_for_a_day_is_lost(api, server):
    me = api.player()
    game = me.start(seats=MEDIUM, rated=True)
    me.await_turn(game)
    assert effect(me, game)["left_ms"] == pytest.approx(86_400_000, abs=60_000)

    run_out(server, game)

    assert ended(me, game)[-1]["reason"] == "idle"
    assert (me.view(game)["result"]["winner"], rating(me)) == (1, AFTER_ONE_LOSS)
    report = verified(me, game)
    assert report.fault is None
    assert "made no move for a day" in str(report)


def test_a_rematch_against_the_computer_is_rated_again(api):
    me = api.player()
    again = ok(me.http.post(f"/games/{lose(me)}/rematch"))

    assert (again["rated"], again["hints"]) == (True, False)


def test_linking_imports_no_rating(api):
    phone, laptop = api.player(), api.player()
    lose(laptop), lose(phone), lose(phone)
    going = phone.start(seats=MEDIUM, rated=True)

    ok(phone.http.post("/devices", json=code_of(laptop)))
    assert effect(phone, going)["status"] == "void"
    phone.resign(going)
    assert rating(phone) == rating(laptop) == AFTER_ONE_LOSS

    phone.resign(phone.cut(ok(phone.http.post(f"/games/{going}/rematch"))["id"])["id"])
    assert rating(laptop)["games"] == 2


def test_a_declared_bot_has_no_rating(api):
    answer = bot(api).http.post("/games", json={"game": "pisti", "seats": MEDIUM, "rated": True})

    assert refusal(answer) == (409, "declared_bot")


@pytest.mark.slow
def test_a_rated_game_waits_for_the_search_on_a_server_that_has_just_started(tmp_path, api_of):
    with Server(tmp_path) as server:
        me = api_of(server).player()
        game = me.start(seats=["me", "bot:hard"], rated=True)
        me.move(me.await_turn(game))
        me.await_turn(game)

        assert {it["engine"] for it in me.events(game) if "engine" in it} == {"search-1"}
