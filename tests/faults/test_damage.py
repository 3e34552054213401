"""One damaged event stops one game, loudly, and no other."""

import json

import pytest

from deste.eventlog import keys
from tests.support.api import refusal
from tests.support.processes import Server, deste, until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("damage")) as running:
        yield running


def append(*fields):
    def damage(redis, key):
        seq = redis.xlen(key) + 1
        redis.execute_command("XADD", key, f"{seq}-0", *fields)
        return seq

    return damage


def event(*row):
    return append("v1", json.dumps(row), "at", 1, "id", "")


def delete_one(redis, key):
    redis.xdel(key, "2-0")
    return 2


def delete_the_last(redis, key):
    seq = redis.xlen(key)
    redis.xdel(key, f"{seq}-0")
    return seq


def replace_the_stream(redis, key):
    redis.delete(key)
    redis.set(key, "not a stream")
    return 1


DAMAGE = {
    "garbled": append("v1", b"\xff\x00[", "at", 1, "id", ""),
    "cut short": append("v1", '["player_resigned", 0]'),
    "of a later format": append("v9", "[]", "at", 1, "id", ""),
    "dated beyond the calendar": append(
        "v1", '["hint_given",0,{"type":"skip"}]', "at", 10**18, "id", ""
    ),
    "of no known type": event("card_eaten", 0),
    "by a seat that isn't there": event("p", 7, "7H"),
    "of the other game": event("castle_scored", []),
    "deleted": delete_one,
    "deleted from the end": delete_the_last,
    "not a stream": replace_the_stream,
}


@pytest.mark.parametrize("name", DAMAGE)
def test_a_damaged_event_stops_its_own_game_loudly_and_no_other(server, api, name):
    player = api.player()
    player.await_turn(game := player.start())
    neighbour = until(lambda: (it := player.create())["id"][:2] == game[:2] and it, every=0)["id"]
    with server.redis() as redis:
        seq = DAMAGE[name](redis, keys.of("game", game))
        for queue in ("feed", "turns"):
            redis.xadd(keys.shared(queue, game), {"id": game})

        answer = player.send(game, type="resign")

        assert refusal(answer) == (500, "game_damaged")
        assert answer.json()["seq"] == seq
        assert f'"game": "{game}", "seq": {seq}, "event": "game_damaged"' in server.output
        player.cut(neighbour)
        assert player.play_out(neighbour)["result"]["reason"] == "played"
        assert player.get("/me")["stats"]["pisti"]["played"] == 1
        assert neighbour in [it["id"] for it in player.get("/me/games", status="over")["games"]]
        assert player.get("/me/games", status="active", limit=100)
        until(lambda: not any(redis.xlen(keys.shared(it, game)) for it in ("feed", "turns")))
    assert "Traceback" not in server.output


def test_a_rebuild_names_the_damaged_game_and_does_the_rest(own_server, api_of):
    player = api_of(own_server).player()
    broken, _ = (player.resign(player.start())["id"] for _ in range(2))
    with own_server.redis() as redis:
        replace_the_stream(redis, keys.of("game", broken))

    done = deste("rebuild", *own_server.store_flags)

    assert done.returncode == 1 and f"Game {broken}, event 1" in done.stderr
    assert "Rebuilt 1 game" in done.stdout
