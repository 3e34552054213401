import asyncio
import gzip
import io
import stat
import subprocess

import pytest
from click.testing import CliRunner

from deste.cli import main
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.ops.backup import restoring
from deste.ops.backup.file import BadBackup, streams_in
from tests.faults.checks import no_acknowledged_move_is_lost
from tests.faults.crowd import Crowd
from tests.faults.evidence import Evidence, read_logs
from tests.support.api import Api, ok, refusal
from tests.support.cluster import RedisCluster
from tests.support.processes import DESTE, Server, deste


def run(*args, **options):
    return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False, **options)


def log_in(redis):
    with redis:
        found = [key for kind in keys.STREAM_KINDS for key in redis.keys(keys.every(kind))]
        return {key: redis.xrange(key) for key in found}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A server with some of everything, and a backup of it."""
    folder = tmp_path_factory.mktemp("saved")
    with Server(folder) as server:
        api = Api(server.url)
        server.player = api.player("Şule")
        server.finished = server.player.finished()["id"]
        server.unfinished = server.player.await_turn(server.player.start("piles"))
        server.key = ok(server.player.http.put(f"/games/{server.finished}/share"))["key"]
        server.invite = server.player.create(seats=["me", "open"])["invite"]
        server.file = folder / "deste.backup"
        done = run("backup", server.file, *server.store_flags)
        assert done.output.startswith("Saved 3 games and 1 player"), done.output
        server.log_then, server.me = log_in(server.redis()), server.player.get("/me")
        yield server
        api.close()


def test_a_restore_gives_back_every_game_player_and_key(saved, tmp_path, api_of):
    done = deste("restore", saved.file, "--data", tmp_path / "data")

    assert done.stdout.startswith("Restored 3 games"), done.stderr
    assert {key.decode().split(":")[2] for key in saved.log_then} == set(keys.STREAM_KINDS)
    assert stat.S_IMODE(saved.file.stat().st_mode) == 0o600
    with Server(tmp_path) as server:
        assert log_in(server.redis()) == saved.log_then
        api = api_of(server)
        player = api.holder(saved.player.token)
        assert player.get("/me") == saved.me
        assert ok(api.client().get(f"/games/{saved.finished}/record", params={"key": saved.key}))
        assert ok(api.client().get(f"/invites/{saved.invite}"))
        assert player.view(saved.unfinished["id"]) == saved.unfinished
        assert player.play_out(saved.unfinished["id"])["result"]


def test_a_backup_taken_during_play_and_slot_moves_has_all_that_was_acknowledged(
    tmp_path, own_redis
):
    async def play_and_save(server):
        async with Crowd([server.url], 1, mischievous=False) as crowd:
            assert await crowd.moves_on(100)
            before = {id: dict(it.commands) for id, it in crowd.ledger.games.items()}
            acknowledged = {
                id: {c: o for c, o in it.items() if o.answers} for id, it in before.items()
            }
            command = [*DESTE, "backup", "-", *server.store_flags]
            piped = await asyncio.to_thread(subprocess.check_output, command)
            assert await crowd.moves_on(10)
        for id, account in crowd.ledger.games.items():
            account.commands = acknowledged.get(id, {})
        return piped, crowd.ledger

    async def logs():
        store = await RedisClient.open(own_redis.url)
        found = await read_logs(store)
        await store.close()
        return found

    with (
        RedisCluster(tmp_path) as cluster,
        Server(tmp_path, redis_url=cluster.url) as server,
        cluster.moving_slots(),
    ):
        piped, ledger = asyncio.run(play_and_save(server))

    assert run("restore", "-", "--redis", own_redis.url, input=piped).exit_code == 0
    assert list(no_acknowledged_move_is_lost(Evidence(ledger, asyncio.run(logs())))) == []
    assert run("audit", "--redis", own_redis.url).exit_code == 0


def test_a_restore_never_overwrites(saved):
    before = log_in(saved.redis())

    whole = run("restore", saved.file, *saved.store_flags)
    one = run("restore", saved.file, *saved.store_flags, "--game", saved.finished)

    assert whole.exit_code == 1 and "never overwrites" in whole.stderr
    assert one.exit_code == 1 and "left as it is" in one.stderr
    assert log_in(saved.redis()) == before


def test_one_damaged_game_is_restored_while_the_server_runs(saved):
    key = keys.of("game", saved.finished)
    with saved.redis() as redis:
        redis.xdel(key, "5-0")
    assert refusal(saved.player.http.get(f"/games/{saved.finished}")) == (500, "game_damaged")

    done = run("restore", saved.file, *saved.store_flags, "--game", saved.finished)

    assert done.exit_code == 0 and "damaged events are kept" in done.output
    assert log_in(saved.redis())[key.encode()] == saved.log_then[key.encode()]
    assert saved.player.view(saved.finished)["result"]


def test_a_restore_that_ran_out_of_memory_goes_on_and_copies_any_bytes(saved, own_redis, tmp_path):
    with own_redis.client() as redis:
        for number in range(300):
            junk = {b"v1": b"\xff\x00\n" * 3000, b"\xfe": b""}
            redis.xadd(keys.of("shares", keys.new_id(str(number))), junk, "1-0")
        whole = log_in(own_redis.client())
        assert run("backup", tmp_path / "file", "--redis", own_redis.url).exit_code == 0
        redis.flushall()
        redis.config_set("maxmemory", redis.info()["used_memory"] + 2_000_000)

        assert "Redis failed" in run("restore", tmp_path / "file", "--redis", own_redis.url).stderr
        assert 0 < len(log_in(own_redis.client())) < 300

        redis.config_set("maxmemory", 0)
        assert "another backup" in run("restore", saved.file, "--redis", own_redis.url).stderr
        assert run("restore", tmp_path / "file", "--redis", own_redis.url).exit_code == 0
    assert log_in(own_redis.client()) == whole


def test_a_backup_that_is_cut_off_or_altered_anywhere_is_refused(saved):
    packed = saved.file.read_bytes()
    plain = gzip.decompress(packed)
    lines = plain.splitlines(keepends=True)
    broken = [packed[:end] for end in [*range(0, len(packed), 37), len(packed) - 1]]
    broken += [plain[:end] for end in range(0, len(plain) - 2, 101)]
    broken += [b"".join(lines[:at] + lines[at + 1 :]) for at in range(len(lines))]
    broken += [
        packed[:at] + bytes([packed[at] ^ 16]) + packed[at + 1 :]
        for at in range(20, len(packed), 53)
    ]

    for file in [*broken, packed + packed, plain.replace(b"ule", b"ale")]:
        with pytest.raises(BadBackup):
            restoring.check(io.BytesIO(file), None)


def test_a_backup_that_was_unpacked_and_saved_on_windows_is_read(saved):
    packed = saved.file.read_bytes()
    resaved = b"\xef\xbb\xbf" + gzip.decompress(packed).replace(b"\n", b"\r\n") + b"\r\n"

    assert list(streams_in(io.BytesIO(resaved))) == list(streams_in(io.BytesIO(packed)))


def test_nothing_is_made_from_a_bad_file_and_no_other_file_is_replaced(saved, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Buy a new deck")
    (tmp_path / "cut").write_bytes(saved.file.read_bytes()[:-20])

    for args, expected in (
        (["restore", tmp_path / "cut", "--data", tmp_path / "data"], "cut off"),
        (["restore", notes, "--data", tmp_path / "data"], "not a file that `deste backup` made"),
        (["restore", tmp_path / "none", "--data", tmp_path / "data"], "No such file"),
        (["backup", notes, *saved.store_flags], "is no backup"),
        (["backup", tmp_path / "none" / "file", *saved.store_flags], "Can't write"),
    ):
        done = run(*args)
        assert done.exit_code == 1 and expected in done.stderr

    assert {file.name for file in tmp_path.iterdir()} == {"notes.txt", "cut"}
    assert notes.read_text() == "Buy a new deck"
