import json
import time
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

from deste.cli import main
from deste.eventlog import keys
from tests.ops.test_metrics import scrape
from tests.support.api import Api, ok, refusal
from tests.support.processes import Server, free_port, until

BANNED = (403, "player_banned")
DAY = 86_400
TRICKY = '[red]"x", \u200f\\'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The tests that count come first, and leave nobody online."""
    port = free_port()
    with Server(tmp_path_factory.mktemp("status"), "--metrics", port) as server:
        server.api, server.metrics = Api(server.url), port
        yield server
        server.api.close()
    assert "Traceback" not in server.output


def run(flags, *args, exits=0):
    done = CliRunner().invoke(main, [*map(str, args), *flags], catch_exceptions=False)
    assert done.exit_code == exits, done.output
    return done.output


def read(flags, *args):
    return json.loads(run(flags, *args, "--json"))


def linked(api, player):
    """A player who has played under another id, and then linked to `player`."""
    other = api.player()
    game = other.start()
    ok(other.http.post("/devices", json={"code": ok(player.http.post("/me/links"))["code"]}))
    return other, game


def test_status_lists_and_metrics_agree_while_people_play(site, tmp_path):
    api, flags = site.api, site.store_flags
    assert "No players found" in run(flags, "players") and "nobody" in run(flags, "status")
    isik, tricky, gone = api.player("Işık"), api.player(TRICKY), api.player()
    gone.http.delete("/me")
    tablet, first = linked(api, isik)
    second, over = isik.start(), isik.resign(isik.start())["id"]
    table = tricky.create(seats=["me", "open"])
    ok(tricky.send(tricky.create()["id"], type="call_off"))

    def counted_again():
        with site.redis() as redis:
            redis.delete("deste:census:lock")
        return (found := scrape(site.metrics)).get(("deste_games",)) == 5 and found

    with tablet.listen(first) as _a, isik.listen(second) as _b, isik.listen(over) as _c:
        metrics = until(counted_again, every=0.5)
        until(lambda: read(flags, "status")["live_tables"] == 2)
        status, text = read(flags, "status"), run(flags, "status")
        metrics |= scrape(site.metrics)
        players, games = read(flags, "players"), read(flags, "games")

    expected = {"players": 2, "players_online": 1, "games": 5, "live_tables": 2}
    assert {name: status[name] for name in expected} == expected
    assert {name: metrics[f"deste_{name}",] for name in expected} == expected
    assert status["unfinished"] == metrics["deste_games_unfinished",] == 3
    finished = metrics["deste_games_today",] + metrics["deste_games_yesterday",]
    assert sum(status["games_a_day"].values()) == finished == 1
    assert 'Online       1: "Işık"' in text and f"1 {'█' * 40}" in text and second in text
    assert [(it["id"], it["online"], it["games"]) for it in players["players"]] == [
        (isik.id, True, 1),
        (tricky.id, False, 0),
    ]
    assert [it["id"] for it in games["games"] if it["live"]] == [second, first]
    assert table["invite"] not in json.dumps(games)
    assert [it["id"] for it in read(flags, "players", "ISIK")["players"]] == [isik.id]
    assert {it["id"] for it in read(flags, "games", tablet.id)["games"]} == {first, second, over}
    assert "2 of 5 games" in run(flags, "games", "--limit", 2)
    for command in ("players", "games"):
        assert r'"[red]\"x\", \u200f\\"' in run(flags, command)
    until(lambda: not read(flags, "status")["players_online"], every=0.5)

    assert status["last_backup_age_seconds"] is None
    run(flags, "backup", tmp_path / "deste.backup")
    assert "Last backup  just now" in run(flags, "status")
    assert scrape(site.metrics)["deste_last_backup_age_seconds",] < 120


def test_a_game_counts_on_the_day_that_it_ended_and_damage_is_shown(site):
    me, flags = site.api.player(), site.store_flags
    old, damaged = me.resign(me.start())["id"], me.create()["id"]
    me.get("/me")
    then = datetime.now(UTC) - timedelta(3)
    with site.redis() as redis:
        key = keys.of("game", old)
        entries = redis.xrange(key)
        redis.delete(key, keys.of("state", old))
        for place, fields in entries:
            redis.xadd(key, fields | {b"at": int(then.timestamp() * 1000)}, place)
        redis.xadd(keys.of("game", damaged), {"v1": "?", "at": 1, "id": ""}, "2-0")

        status = read(flags, "status")
        assert (status["games_a_day"][f"{then:%Y-%m-%d}"], status["damaged"]) == (1, 1)
        assert "Run `deste audit`" in run(flags, "status") and old in run(flags, "games")
        redis.delete(keys.of("game", damaged))


def test_the_trend_of_memory_is_from_the_oldest_recent_sample(site):
    now = int(time.time())
    with site.redis() as redis:
        assert len(until(lambda: redis.hgetall("deste:memory:samples"))) == 1
        assert "trend shows after a day" in run(site.store_flags, "status")
        redis.hset("deste:memory:samples", mapping={now - 40 * DAY: 10**9, now - 10 * DAY: 0})
        redis.config_set("maxmemory", 10**9)

    memory = read(site.store_flags, "status")["memory"]

    assert memory["bytes_a_day"] == pytest.approx(memory["used_bytes"] / 10, rel=0.01)
    assert "a day over 10 days. At that rate it is full in" in run(site.store_flags, "status")


def test_a_ban_ends_streams_on_every_device_and_lifting_it_brings_all_back(site, tmp_path):
    api, flags = site.api, site.store_flags
    me, other = api.player("Ada"), api.player()
    tablet, game = linked(api, me)
    key, view = ok(me.http.post("/me/recovery-key"))["key"], me.await_turn(game)

    with me.listen(game) as one, tablet.listen(game) as two:
        next(one), next(two)
        assert "Banned" in run(flags, "ban", f" {tablet.id.upper()} ")
        assert not [frame for frame in (*one, *two) if frame.get("event") == "heartbeat"]

    run(flags, "rebuild")
    run(flags, "ban", me.id)
    for device in (me, tablet):
        assert refusal(device.http.get("/me")) == BANNED
        assert refusal(device.send(game, type="resign")) == BANNED
    assert refusal(other.http.post("/devices", json={"code": key})) == BANNED
    code = ok(other.http.post("/me/links"))["code"]
    assert refusal(me.http.post("/devices", json={"code": code})) == BANNED
    run(flags, "backup", tmp_path / "deste.backup")
    restored = ["--data", str(tmp_path / "restored")]
    run(restored, "restore", tmp_path / "deste.backup")
    assert [it["id"] for it in read(restored, "players", "--banned")["players"]] == [me.id]

    run(flags, "unban", me.id)
    until(lambda: tablet.http.get(f"/games/{game}").is_success)
    assert tablet.move(view)["version"] > view["version"]


def test_restoring_a_player_whose_ban_is_damaged_keeps_the_ban(site, tmp_path):
    me, flags = site.api.player(), site.store_flags
    run(flags, "backup", tmp_path / "deste.backup")
    run(flags, "ban", me.id)
    with site.redis() as redis:
        redis.xdel(keys.of("player", me.id), "2-0")
        redis.xadd(keys.of("player", me.id), {"v1": "?", "at": 1, "id": ""}, "3-0")
    assert "--player" in run(flags, "unban", me.id, exits=1)

    run(flags, "restore", tmp_path / "deste.backup", "--player", me.id)

    assert refusal(me.http.get("/me")) == BANNED


def test_the_host_may_give_any_name(site):
    me, flags = site.api.player("Rude"), site.store_flags

    run(flags, "rename", me.id, "The \x1bhost")
    assert me.get("/me")["name"] == ok(me.http.patch("/me", json={"name": "The host"}))["name"]
    run(flags, "rename", me.id, "")
    assert me.get("/me")["name"][-2:].isdigit()
    assert "40 characters" in run(flags, "rename", me.id, "x" * 41, exits=2)
    for command in (["rename", "Ada", "x"], ["ban", "0" * 20], ["games", "\x1b"]):
        assert (
            "There is no player" in (said := run(flags, *command, exits=1)) and "\x1b" not in said
        )
