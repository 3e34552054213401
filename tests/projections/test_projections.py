import pytest

from tests.support.api import ok, play_together
from tests.support.processes import Server, Service, deste, until

DERIVED = ("state", "shelf", "left", "results", "streak")


def projections(client):
    read = {
        b"string": client.get,
        b"hash": client.hgetall,
        b"zset": lambda key: client.zrange(key, 0, -1),
    }
    patterns = [f"deste:{{??}}:{kind}:*" for kind in DERIVED] + ["deste:invite:*"]
    return {key: read[client.type(key)](key) for it in patterns for key in client.keys(it)}


def duel(me, other, loser):
    view = me.create(seats=["me", "open"])
    ok(other.join(view))
    return loser.resign(view["id"])["id"]


def draw(me, others):
    view = me.create("piles", ["me", "open", "open", "open"])
    for other in others:
        ok(other.join(view))
    for player in (me, *others):
        player.cut(view["id"])
    play_together(view["id"], [me, *others], choose=lambda legal: legal[-1])


def test_a_win_adds_to_the_streak_and_a_loss_ends_it(api):
    me, other = api.player(), api.player()
    runs = []

    for loser in (other, other, me, other):
        duel(me, other, loser)
        runs.append(me.get("/me")["stats"]["pisti"])

    assert [(it["streak"], it["best"]) for it in runs] == [(1, 1), (2, 2), (0, 2), (1, 2)]
    assert runs[-1] == {
        "played": 4,
        "won": 3,
        "drawn": 0,
        "lost": 1,
        "streak": 1,
        "best": 2,
        "rating": None,
    }
    assert me.get("/me")["stats"]["piles"]["played"] == 0


def test_a_draw_keeps_the_streak_and_a_game_called_off_counts_for_nothing(api):
    me, *others = (api.player() for _ in range(4))
    won = me.create("piles", ["me", "open", "bot:easy", "bot:easy"])
    ok(others[0].join(won))
    others[0].resign(won["id"])

    draw(me, others)
    ok(me.send(me.create("piles")["id"], type="call_off"))

    stats = me.get("/me")["stats"]["piles"]
    assert stats == {
        "played": 2,
        "won": 1,
        "drawn": 1,
        "lost": 0,
        "streak": 1,
        "best": 1,
        "rating": None,
    }


def test_games_come_newest_first_in_pages_and_by_filter(api):
    me, other = api.player(), api.player()
    won, lost, active = duel(me, other, other), duel(me, other, me), me.create("piles")["id"]

    def listed(**filters):
        return [game["id"] for game in me.get("/me/games", **filters)["games"]]

    first = me.get("/me/games", limit=2)
    rest = me.get("/me/games", limit=2, cursor=first["next"])
    assert [game["id"] for game in first["games"] + rest["games"]] == [active, lost, won]
    assert rest["next"] is None
    assert listed(outcome="won") == [won]
    assert listed(status="over") == listed(game="pisti") == [lost, won]
    assert listed(status="active") == [active]
    assert listed(game="piles", outcome="lost") == []


@pytest.mark.parametrize("harm", ["deleted", "falsified"])
def test_a_rebuild_gives_identical_projections_from_the_log_alone(own_server, api_of, harm):
    api, client = api_of(own_server), own_server.redis()
    me, other = api.player(), api.player()
    for loser in (other, me, other):
        duel(me, other, loser)
    me.finished("piles")
    me.await_turn(me.start())
    waiting = me.create("pisti", ["me", "open", "open", "open"])
    ok(other.join(waiting))
    ok(other.send(waiting["id"], type="leave"))
    until(lambda: not any(map(client.xlen, client.keys("deste:{??}:feed"))))
    live = projections(client)

    for key, value in live.items():
        if harm == "deleted":
            client.delete(key)
        elif isinstance(value, list):
            client.zadd(key, {"0" * 34 + "w": 0})
        elif b":streak:" in key:
            client.hset(key, "best", 99)
        elif b":state:" in key:
            client.set(key, next(it for at, it in live.items() if b":state:" in at and at != key))
    done = deste("rebuild", "--data", own_server.data)

    assert "Rebuilt 6 games" in done.stdout, done.stderr
    assert projections(client) == live


def test_play_goes_on_with_no_projector_and_it_then_catches_up(tmp_path, own_redis, api_of):
    with Server(tmp_path, command="api", redis_url=own_redis.url) as server:
        game, players = api_of(server).table()
        play_together(game, players)
        assert players[0].get("/me")["stats"]["pisti"]["played"] == 0

        with Service("projector", tmp_path, own_redis.url):
            until(lambda: players[0].get("/me")["stats"]["pisti"]["played"] == 1)
            until(lambda: not own_redis.client().xlen(f"deste:{{{game[:2]}}}:feed"))
