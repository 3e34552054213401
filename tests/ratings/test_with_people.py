"""Ratings in quick matches, and through what a host or a player later does to the log."""

import pytest

from deste.eventlog import keys
from tests.multiplayer.leaving import leave
from tests.ops.archive.club import archive_all, run
from tests.ratings.test_rated_games import effect, lose, rating, verified
from tests.support.api import ok
from tests.support.processes import Server, until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since anybody else who asked for a quick match would be seated here."""
    with Server(tmp_path_factory.mktemp("ratings")) as running:
        yield running
    assert "Traceback" not in running.output, running.output


def ask(player, game="pisti", **more):
    return ok(player.http.post("/quick-match", json={"game": game} | more))


def match(*players, game="pisti"):
    [id] = {ask(it, game)["id"] for it in players}
    for player in players:
        player.cut(id)
    return id


def values(players, game="pisti"):
    return [(rating(it, game) or {}).get("value") for it in players]


def test_only_the_first_match_of_the_day_counts_and_both_are_told(api):
    ada, bo = players = api.player(), api.player()
    first = bo.resign(match(ada, bo))["id"]
    assert values(players) == [1560, 1440]

    second = match(bo, ada)
    assert [effect(it, second)["status"] for it in players] == ["repeat", "repeat"]
    assert "rated" not in ada.view(second)
    assert [it["counts"] for it in ada.events(second) if "counts" in it] == [False]
    bo.resign(second)

    assert values(players) == [1560, 1440]
    assert verified(ada, second).fault is None
    assert "rated" not in ok(ada.http.post(f"/games/{first}/rematch"))


def test_the_computer_in_an_empty_seat_plays_at_its_levels_rating(api):
    me, alone = api.player(), api.player()
    game = until(lambda: (it := ask(me, computer=True))["status"] != "waiting" and it)["id"]
    me.resign(me.cut(game)["id"])
    lose(alone)

    assert rating(me) == rating(alone)


@pytest.mark.parametrize("how", ["claimed", "erased"])
def test_a_partner_who_stayed_keeps_their_rating(api, server, how):
    players = [api.player() for _ in range(4)]
    game = match(*players, game="piles")
    players.sort(key=lambda it: it.view(game)["you"])

    if how == "erased":
        players[1].http.delete("/me").raise_for_status()
    else:
        leave(server, game, players, 1)
        ok(players[0].send(game, type="claim"))
        assert rating(players[1], "piles")["value"] < 1500

    assert values([players[0], players[2], players[3]], "piles") == [1546, 1546, None]
    assert effect(players[3], game)["status"] == "void"


def test_a_win_counts_for_nothing_for_somebody_who_was_away(api, server):
    players = [api.player(), api.player()]
    game = match(*players)
    absent, stayed = players = sorted(players, key=lambda it: it.view(game)["you"])
    leave(server, game, players, 0)

    assert stayed.resign(game)["result"]["winner"] == 0

    assert (effect(absent, game)["status"], values(players)) == ("void", [None, 1440])


def test_ratings_outlast_an_erasure_a_restore_the_archive_and_a_rebuild(api, server, tmp_path):
    def deste(*args):
        done = run(*args, *server.store_flags)
        assert done.exit_code == 0, done.output

    def histories():
        return [it.get("/me/ratings/pisti") for it in (ada, bo)]

    ada, bo, gone = api.player(), api.player(), api.player()
    lose(gone)
    early = ada.resign(match(ada, gone))["id"]
    bo.resign(match(ada, bo))
    lose(bo)
    before = histories()
    assert [len(it["points"]) for it in before] == [2, 2]
    deste("backup", tmp_path / "backup")

    gone.http.delete("/me").raise_for_status()
    with server.redis() as redis:
        redis.delete(keys.of("game", early))
    deste("rebuild")
    assert [len(it["points"]) for it in histories()] == [1, 2]
    deste("restore", tmp_path / "backup", "--game", early)
    assert histories() == before

    archive_all(server)
    with server.redis() as redis:
        assert not redis.exists(keys.of("game", early))
        redis.delete(*redis.keys(keys.every("rating")))
    deste("rebuild")
    assert histories() == before
    assert effect(ada, early)["after"] == before[0]["points"][0]["rating"]
    deste("audit")
