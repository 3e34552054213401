"""Whatever the audit faults can be restored alone, and nothing that was taken back returns."""

import gzip

import pytest

from deste.eventlog import keys
from tests.ops.test_backup import run
from tests.support.api import ok, refusal
from tests.support.processes import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("repair")) as running:
        yield running


@pytest.fixture
def deste(server, tmp_path):
    def command(name, *args, status=0):
        file = [tmp_path / "deste.backup"] * (name != "audit")
        done = run(name, *file, *args, *server.store_flags)
        assert done.exit_code == status, done.output
        return done.output

    return command


@pytest.fixture
def alter(server):
    def change(kind, id, seq, new):
        """`new` is the event's text from its old one. A negative `seq` counts from the end."""
        with server.redis() as redis:
            entries = redis.xrange(key := keys.of(kind, id))
            fields = entries[seq - (seq > 0)][1]
            fields[b"v1"] = new(fields[b"v1"])
            writes = redis.pipeline().delete(key)
            for place, fields in entries:
                writes.xadd(key, fields, place)
            writes.execute()

    return change


def garbled(_):
    return b"\xff["


def linked(api, player):
    return api.holder(
        ok(api.client().post("/devices", json=ok(player.http.post("/me/links"))))["token"]
    )


def test_a_changed_secret_is_put_back_and_later_moves_are_kept(api, deste, alter):
    me = api.player()
    game = me.start()
    deste("backup")
    me.play_out(game)
    record = me.get(f"/games/{game}/record")
    secret = record["secret"].encode()
    alter("game", game, 1, lambda text: text.replace(secret, secret[::-1]))
    assert game in deste("audit", status=1)
    assert game in deste("backup", status=1)

    assert "are kept and 0 are lost" in deste("restore", "--game", game)

    assert me.get(f"/games/{game}/record") == record
    deste("audit")
    deste("backup")


def test_damage_after_the_backup_costs_only_the_moves_from_there_on(api, deste, alter):
    me = api.player()
    game = me.start()
    deste("backup")
    me.play_out(game)
    me.get("/me")
    alter("game", game, 30, garbled)

    deste("restore", "--game", game)

    assert [it["id"] for it in me.get("/me/games", status="active")["games"]] == [game]
    assert me.view(game)["version"] >= 26 and me.play_out(game)["result"]
    assert me.get("/me")["stats"]["pisti"]["played"] == 1
    deste("audit")


@pytest.mark.parametrize("harm", ["first", "sign-out", "missing"])
def test_a_player_returns_without_a_device_that_was_signed_out(api, server, deste, alter, harm):
    me = api.player("Defne")
    stolen, old_key = linked(api, me), ok(me.http.post("/me/recovery-key"))["key"]
    deste("backup")
    assert "left as it is" in deste("restore", "--player", me.id, status=1)
    ok(me.http.post("/me/recovery-key"))
    assert me.http.delete("/me/devices").status_code == 204
    if harm == "missing":
        server.redis().delete(keys.of("player", me.id))
    else:
        alter("player", me.id, 1 if harm == "first" else -1, garbled)
        assert me.id in deste("audit", status=1)

    deste("restore", "--player", me.id)

    assert me.get("/me")["name"] == "Defne"
    assert refusal(stolen.http.get("/me"))[0] == 401
    assert refusal(api.client().post("/devices", json={"code": old_key}))[0] == 404
    deste("audit")


def test_a_second_restore_still_knows_of_a_sign_out_that_the_first_one_moved(
    api, server, deste, alter
):
    me = api.player()
    stolen = linked(api, me)
    deste("backup")
    ok(me.http.patch("/me", json={"name": "Defne"}))
    assert me.http.delete("/me/devices").status_code == 204
    server.redis().delete(keys.of("player", me.id))
    deste("restore", "--player", me.id)
    ok(me.http.patch("/me", json={"name": "Deniz"}))
    alter("player", me.id, -2, garbled)

    deste("restore", "--player", me.id)

    assert me.get("/me")["name"] == "Deniz"
    assert refusal(stolen.http.get("/me"))[0] == 401


def test_a_second_restore_keeps_a_recovery_key_that_was_made_after_the_first(api, server, deste):
    me = api.player()
    deste("backup")
    for name in ("Defne", "Deniz"):
        ok(me.http.patch("/me", json={"name": name}))
    ok(me.http.post("/me/recovery-key"))
    server.redis().delete(keys.of("player", me.id))
    deste("restore", "--player", me.id)
    key = ok(me.http.post("/me/recovery-key"))["key"]
    deste("backup")
    server.redis().delete(keys.of("player", me.id))

    deste("restore", "--player", me.id)

    assert ok(api.client().post("/devices", json={"code": key}))["id"] == me.id


def test_a_store_that_was_restored_whole_still_knows_who_was_signed_out(
    api, server, own_redis, tmp_path
):
    me, old, new = api.player(), tmp_path / "old", tmp_path / "new"
    linked(api, me)
    run("backup", old, *server.store_flags)
    assert me.http.delete("/me/devices").status_code == 204
    run("backup", new, *server.store_flags)
    assert run("restore", new, "--redis", own_redis.url).exit_code == 0

    with own_redis.client() as redis:
        redis.delete(key := keys.of("player", me.id))
        assert run("restore", old, "--player", me.id, "--redis", own_redis.url).exit_code == 0

        assert b"device_signed_out" in redis.xrange(key)[-1][1][b"v1"]


@pytest.mark.parametrize("harm", ["damaged", "missing"])
def test_a_linked_id_that_was_lost_before_the_erasure_returns_with_no_name(
    api, server, deste, alter, harm
):
    me, tablet = api.player(), api.player("Nilüfer")
    deste("backup")
    ok(tablet.http.post("/devices", json=ok(me.http.post("/me/links"))))
    key = keys.of("player", tablet.id)
    if harm == "damaged":
        alter("player", tablet.id, -1, garbled)
    else:
        server.redis().delete(key)
    assert me.http.delete("/me").status_code == 204
    server.redis().delete(key)

    deste("restore", "--player", tablet.id)

    assert refusal(tablet.http.get("/me"))[0] == 401
    assert "Nil" not in str(server.redis().xrange(key))


def test_daily_backups_lose_an_erased_name_after_as_many_days_as_are_kept(api, server, tmp_path):
    me, friend = api.player("Şebnem"), api.player()
    ok(friend.join(table := me.create(seats=["me", "open"])))
    ok(me.http.put(f"/games/{table['id']}/share"))

    def files_with_the_name(day):
        done = run("backup", tmp_path, "--keep", "3", *server.store_flags)
        assert done.exit_code == 0, done.output
        today = max(tmp_path.iterdir())
        today.rename(today.with_stem(f"{today.stem[:-10]}2025-01-0{day}"))
        return sum(b"ebnem" in gzip.decompress(it.read_bytes()) for it in tmp_path.iterdir())

    assert files_with_the_name(1) == 1
    assert me.http.delete("/me").status_code == 204

    assert [files_with_the_name(day) for day in (2, 3, 4)] == [1, 1, 0]


def test_erased_is_not_lost_and_no_restore_brings_the_name_back(api, server, deste, tmp_path):
    me, friend = api.player("Gülbahar"), api.player()
    table = me.create(seats=["me", "open"])
    ok(friend.join(table))
    ok(me.http.put(f"/games/{table['id']}/share"))
    deste("backup")
    old = (file := tmp_path / "deste.backup").read_bytes()
    assert me.http.delete("/me").status_code == 204
    deste("backup")
    file.write_bytes(old)
    server.redis().delete(keys.of("player", me.id), keys.of("game", table["id"]))

    deste("restore", "--game", table["id"])
    assert "bahar" not in friend.http.get(f"/games/{table['id']}/events").text
    deste("restore", "--player", me.id)

    assert refusal(me.http.get("/me"))[0] == 401
    file.unlink()
    deste("backup")
    assert b"bahar" in gzip.decompress(old)
    assert b"bahar" not in gzip.decompress(file.read_bytes())


def test_damaged_shares_and_keys_are_restored_and_no_ended_link_returns(api, deste, alter):
    me, push_key = api.player(), ok(api.client().get("/push/key"))
    game = me.create()["id"]
    key = ok(me.http.put(f"/games/{game}/share"))["key"]
    deste("backup")
    ok(me.http.delete(f"/games/{game}/share"))
    alter("shares", game, -1, garbled)
    alter("vapid", keys.new_id("vapid"), 1, garbled)
    assert "2 faults in the log" in deste("audit", status=1)

    assert "links are ended" in deste("restore", "--game", game)
    deste("restore", "--server-keys")

    assert refusal(api.client().get(f"/games/{game}", params={"key": key}))[0] == 404
    assert ok(api.client().get("/push/key")) == push_key
    deste("audit")
