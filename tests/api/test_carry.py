import json

import pytest

from deste import ai
from deste.domain.chance import commit
from deste.domain.commands import ComputerMove
from tests.records.records import played_offline, simulated, verdict_on, written
from tests.support.api import ok, refusal
from tests.support.processes import until


def carry(player, game):
    return player.http.post(f"/games/{game}/carry")


def types(player, game):
    return [event["type"] for event in player.events(game)]


def test_carrying_gives_the_secret_and_is_recorded_once(api):
    player = api.player()
    game = player.start()
    assert "carried" not in player.await_turn(game)

    first, again = ok(carry(player, game)), ok(carry(player, game))

    view = player.view(game)
    assert (first, commit(first["secret"]), view["carried"]) == (again, view["commitment"], True)
    assert types(player, game).count("game_carried") == 1
    player.play_out(game)
    assert [it["carried"] for it in player.get("/me/games")["games"]] == [True]
    assert verdict_on(player.get(f"/games/{game}/record")).verdict == "sound"


def test_no_other_game_gives_up_its_secret(api):
    player = api.player()
    shared, (host, _) = api.table()
    over = player.start()
    player.resign(over)

    assert refusal(carry(host, shared)) == (422, "cannot_carry")
    assert refusal(carry(player, player.create(seats=["me", "open"])["id"])) == (
        422,
        "cannot_carry",
    )
    assert refusal(carry(player, player.start(clock=60))) == (422, "cannot_carry")
    assert refusal(carry(player, player.create()["id"])) == (422, "not_started")
    assert refusal(carry(player, over)) == (422, "game_over")
    ok(carry(player, own := player.start()))
    assert refusal(carry(host, own)) == (404, "game_not_found")


def test_a_devices_hint_lands_once_and_only_in_a_carried_game(api):
    player = api.player()
    game = player.start()
    view = player.await_turn(game)
    hint = {"id": "h", "type": "hint", "move": view["legal"][0], "version": view["version"]}
    assert refusal(player.send(game, **hint)) == (422, "not_carried")
    ok(carry(player, game))
    assert refusal(player.send(game, **hint)) == (409, "stale_version")

    for _ in range(2):
        ok(player.send(game, **hint | {"version": view["version"] + 1}))

    assert types(player, game).count("hint_given") == 1
    assert ok(player.http.post(f"/games/{game}/hint"))["move"] == hint["move"]


def test_a_carried_game_waits_for_the_search_on_a_server_that_has_just_started(api_of, own_server):
    player = api_of(own_server).player()
    game = player.start(seats=["me", "bot:expert"])
    ok(carry(player, game))
    view = player.await_turn(game)

    player.move(view)

    player.await_turn(game)
    since = player.events(game, after=types(player, game).index("game_carried"))
    assert {it["engine"] for it in since if "engine" in it} == {"search-1"}


def upload(player, record):
    def judged():
        answer = player.http.post("/records", json=record)
        return answer.status_code != 503 and [answer]

    return until(judged)[0]


@pytest.mark.slow
def test_an_upload_at_a_searching_level_counts_once_its_moves_come_out_the_same(api):
    player, table = api.player(), simulated(7001, seats=("Ada", "bot:hard"), offline=True).cut()
    while (seat := table.game.turn) is not None:
        seed = table.game.chance.bot_seed(table.game.moves + 1)
        move = ai.choose("search-1", "hard", table.view(seat), table.events(seat), seed)
        table.do(seat, ComputerMove(move, "search-1") if seat else move)

    assert upload(player, written(table)).status_code == 201
    assert player.get("/me")["stats"]["pisti"]["played"] == 1


@pytest.mark.slow
def test_an_upload_with_a_move_that_the_search_would_not_make_is_refused(api):
    record = json.dumps(played_offline(7002)).replace("medium", "hard")

    answer = upload(api.player(), json.loads(record.replace("thumb-1", "search-1")))

    assert refusal(answer) == (422, "record_unsound")
    assert json.loads(record)["events"][answer.json()["seq"] - 1]["seat"] == 1
