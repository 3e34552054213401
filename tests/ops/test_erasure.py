import asyncio
import gzip
import json
import os
import secrets
from contextlib import suppress

import pytest

from deste.domain.outcomes import ERASURE_COMMAND_ID
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.players import codes
from deste.players.profile_store import ProfileStore
from deste.workers.erasure import erase as erasing
from tests.compat.test_stored_data import STORED, from_redis_files
from tests.ops.test_backup import run as deste
from tests.support.api import ok, refusal
from tests.support.cluster import chosen_store
from tests.support.processes import Server, until

FORMER = "a former player"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It starts on the released data of format 1."""
    folder = tmp_path_factory.mktemp("erasure")
    from_redis_files(STORED[0], folder / "data")
    with (
        chosen_store(folder, os.environ.get("DESTE_TEST_STORE")) as url,
        Server(folder, redis_url=url) as running,
    ):
        running.folder = folder
        # Compression could hide a name from a search of the files.
        running.redis().config_set("rdbcompression", "no")
        yield running
    assert "Traceback" not in running.output, running.output


def run(server, *args):
    done = deste(*args, *server.store_flags)
    assert done.exit_code == 0, done.output


def in_files(server, *texts):
    """Those of the texts that some file of the server holds."""
    found = set()
    for file in server.folder.rglob("*"):
        # A sweep may be replacing the files.
        with suppress(FileNotFoundError):
            held = file.read_bytes() if file.is_file() else b""
            found |= {it for it in texts if it.encode() in held}
    return found


def swept(server):
    with server.redis() as redis:
        until(lambda: not any(redis.xlen(keys.shared("erasures", it)) for it in keys.PARTITIONS))


def named(api):
    player = api.player(name := f"Gone{secrets.token_hex(4)}")
    player.name = name
    return player


def table(host, guest, seats=2, dealt=True):
    view = host.create("pisti", ["me"] + ["open"] * (seats - 1))
    ok(guest.join(view))
    for player in (host, guest) if dealt else ():
        player.cut(view["id"])
    return view["id"]


def test_an_erased_player_is_gone_from_answers_files_backups_and_restores(api, server, tmp_path):
    me, tablet, friend = named(api), named(api), api.player("Friend")
    over, playing = table(tablet, friend), table(friend, me)
    tablet.resign(over)
    ok(tablet.http.post("/devices", json=ok(me.http.post("/me/links"))))
    uncut, hosted = table(friend, me, dealt=False), table(me, friend, 4, dealt=False)
    joined, left = (table(friend, me, 4, dealt=False) for _ in range(2))
    ok(me.send(left, type="leave"))
    share = ok(me.http.put(f"/games/{playing}/share"))["key"]
    key = ok(me.http.post("/me/recovery-key"))["key"]
    record, old, new = friend.get(f"/games/{over}/record"), tmp_path / "old", tmp_path / "new"
    run(server, "backup", old)
    hashes = [codes.fingerprint(it) for it in (me.token, tablet.token, codes.normalize(key))]
    private = [me.name, tablet.name, share, *hashes]
    assert in_files(server, *private) == set(private)

    with tablet.listen(over) as frames:
        assert me.http.delete("/me").status_code == 204
        list(frames)

    games = (over, playing, uncut, hosted, joined, left)
    assert [(friend.view(it)["result"] or {}).get("reason") for it in games] == [
        *["resigned"] * 2,
        *["called_off"] * 2,
        *[None] * 2,
    ]
    assert friend.view(joined)["seats"][1]["kind"] == "open"
    answers = [friend.get("/me/games"), friend.get("/me/export"), *map(friend.events, games)]
    assert "Gone" not in json.dumps(answers)
    now = friend.get(f"/games/{over}/record")
    assert now["events"] == json.loads(json.dumps(record["events"]).replace(tablet.name, FORMER))
    assert friend.get("/me")["stats"]["pisti"]["streak"] == 2
    assert [refusal(it.http.delete("/me"))[0] for it in (me, tablet)] == [401, 401]
    assert refusal(api.client().post("/devices", json={"code": key}))[0] == 404
    assert refusal(api.client().get(f"/games/{playing}", params={"key": share}))[0] == 404
    assert refusal(friend.http.post(f"/games/{over}/rematch")) == (410, "player_erased")
    with server.redis() as redis:
        by_erasure = [
            any(it[b"id"] == ERASURE_COMMAND_ID.encode() for _, it in redis.xrange(key))
            for key in (keys.of("game", over), keys.of("game", playing))
        ]
        assert by_erasure == [False, True]

        swept(server)
        redis.delete(keys.of("game", playing))
    run(server, "restore", old, "--game", playing)
    run(server, "backup", new)

    assert friend.view(playing)["result"]["reason"] == "resigned"
    assert in_files(server, *private) == set()
    assert [it for it in private if it.encode() in gzip.decompress(new.read_bytes())] == []
    run(server, "audit")


def test_an_erasure_that_dies_after_its_first_write_finishes_with_no_projection(
    api, server, monkeypatch
):
    me, friend = named(api), api.player()
    game = table(friend, me)
    me.get("/me")
    with server.redis() as redis:
        redis.delete(*redis.keys(keys.of("shelf", f"{me.id}:*")))

    async def die_half_way():
        store = await RedisClient.open(server.redis_url)
        monkeypatch.delattr(erasing, "erase_profiles")
        with pytest.raises(NameError):
            await erasing.erase(ProfileStore(store), me.id)
        await store.close()

    asyncio.run(die_half_way())

    assert refusal(me.http.get("/me"))[0] == 401
    swept(server)
    [listed] = friend.get("/me/games")["games"]
    assert (listed["id"], listed["outcome"], listed["seats"][1]["name"]) == (game, "won", FORMER)
    assert not in_files(server, me.name)


@pytest.mark.skipif("DESTE_TEST_STORE" in os.environ, reason="The released files are one Redis's")
def test_format_1_devices_are_listed_and_the_command_forgets_their_player(api, server, tmp_path):
    told = json.loads(gzip.decompress((STORED[0] / "told.json.gz").read_bytes()))
    host, guest = (api.holder(token) for token in told["people"][:2])
    assert host.get("/me/devices")["devices"][0]["label"] == "Device 1"
    me = host.get("/me")
    assert [it["label"] for it in host.get("/me/devices")["devices"] if it["this"]] == [
        "python-httpx"
    ]
    assert in_files(server, me["name"]) and me["name"] in guest.http.get("/me/export").text

    for _ in range(2):
        run(server, "forget", me["id"])

    assert refusal(host.http.get("/me"))[0] == 401
    assert not in_files(server, me["name"])
    (records := tmp_path / "games.json").write_bytes(guest.http.get("/me/export").content)
    assert FORMER in records.read_text() and me["name"] not in records.read_text()
    assert deste("verify", records).exit_code == 0
    unknown = deste("forget", "nobody", *server.store_flags)
    assert (unknown.exit_code, "no player with the id nobody" in unknown.stderr) == (1, True)
