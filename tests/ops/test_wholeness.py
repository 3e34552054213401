"""A store that holds less than it should is never served, or saved over a good backup."""

import asyncio
import shutil
import signal
import stat
import subprocess

import pytest

from deste.errors import SetupError
from deste.eventlog import keys
from deste.ops.backup import restoring, rotation, saving
from deste.ops.backup.file import header_of
from tests.faults.disk import filled, small_disk
from tests.ops.test_backup import run
from tests.support.api import Api, refusal
from tests.support.cluster import RedisCluster
from tests.support.processes import DESTE, RedisServer, Server, deste, until


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    """A stopped server that has made its daily backup."""
    folder = tmp_path_factory.mktemp("good")
    with Server(folder) as server:
        api = Api(server.url)
        player = api.player()
        server.token, server.games = player.token, [player.create()["id"] for _ in range(12)]
        api.close()
    del server.env["DESTE_KEEP_BACKUPS"]
    with server:
        until(lambda: "backup_made" in server.output)
    (server.file,) = (server.data / "backups").iterdir()
    return server


@pytest.fixture
def file(good, tmp_path):
    return shutil.copy(good.file, tmp_path / "deste.backup")


def refused(done, words):
    assert done.exit_code == 1 and words in done.stderr, done.output


def test_serve_makes_a_private_daily_backup_by_default(good):
    with good.file.open("rb") as file:
        id = header_of(file)["store"]

    assert good.file == rotation.todays_file(good.data / "backups", id)
    assert (good.data / "store-id").read_text().strip() == id
    assert [stat.S_IMODE(it.stat().st_mode) for it in (good.file, good.file.parent)] == [
        0o600,
        0o700,
    ]


def test_a_half_restored_store_is_neither_served_nor_saved(good, file, tmp_path, monkeypatch):
    flags = "--data", tmp_path / "data"

    async def interrupted(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(restoring, "rebuild", interrupted)
        assert run("restore", file, *flags).exit_code == 1

    (line,) = deste("serve", "--port", 0, *flags).stderr.splitlines()
    assert "Run `deste restore` again" in line
    refused(run("backup", file, *flags), "was not finished")
    assert file.read_bytes() == good.file.read_bytes()
    assert run("restore", file, *flags).exit_code == 0
    assert run("backup", file, *flags).output.startswith("Saved 12 games")


def test_a_store_whose_files_are_gone_is_refused_until_the_loss_is_accepted(good, file, tmp_path):
    data = shutil.copytree(good.data, tmp_path / "data")
    shutil.rmtree(data / "redis" / "appendonlydir")

    (line,) = deste("serve", "--port", 0, "--data", data).stderr.splitlines()
    assert "has lost some or all" in line and "--accept-loss" in line
    refused(run("backup", tmp_path / "new", "--data", data), "has lost some or all")
    assert run("rebuild", "--accept-loss", "--data", data).exit_code == 0

    refused(run("backup", file, "--data", data), "holds what this store has lost")
    assert file.read_bytes() == good.file.read_bytes()
    assert run("backup", tmp_path / "new", "--data", data).exit_code == 0


def test_a_running_api_refuses_a_redis_that_came_back_empty(file, good, tmp_path, api_of):
    with RedisServer(tmp_path) as redis:
        assert run("restore", file, "--redis", redis.url).exit_code == 0
        with Server(tmp_path, command="api", redis_url=redis.url) as server:
            me = api_of(server).holder(good.token)
            redis.stop()
            shutil.rmtree(redis.cwd / "appendonlydir")
            redis.start()

            until(lambda: "store_not_whole" in server.output)
            assert refusal(me.http.get("/me")) == (503, "store_away")
            assert refusal(me.http.post("/players")) == (503, "store_away")
            assert "has lost" in deste("projector", "--redis", redis.url).stderr

            assert run("restore", file, "--redis", redis.url).exit_code == 0
            until(lambda: me.http.get(f"/games/{good.games[0]}").is_success)


def test_a_cluster_that_lost_one_master_gets_back_what_it_lacks(file, good, tmp_path):
    with RedisCluster(tmp_path) as cluster:
        flags = "--redis", cluster.url
        assert run("restore", file, *flags).exit_code == 0
        cluster.master_of(good.games[0]).say("FLUSHALL")

        refused(run("audit", *flags), "has lost some or all")

        assert run("restore", file, *flags).output.startswith("Restored 12 games")
        assert run("backup", file, *flags).exit_code == 0


def test_the_rotation_keeps_a_few_and_any_that_holds_what_is_lost(file, good, own_redis, tmp_path):
    flags, folder = ("--redis", own_redis.url, "--data", tmp_path), tmp_path / "backups"
    assert run("restore", file, *flags).exit_code == 0
    folder.mkdir()
    today = folder / good.file.name
    days = [today.with_stem(today.stem[:-10] + day) for day in ("2001-01-01", "2001-01-02")]
    future, others = today.with_stem(today.stem[:-10] + "2999-01-01"), folder / "notes"
    for path in (*days, future, others):
        shutil.copy(file, path)

    assert run("backup", folder, "--keep", 2, *flags).exit_code == 0
    assert set(folder.iterdir()) == {days[1], today, others}
    assert "Kept backup" not in run("status", *flags).output

    own_redis.client().delete(keys.of("game", good.games[0]))
    refused(run("backup", folder, "--keep", 1, *flags), good.games[0])
    assert run("backup", folder, "--keep", 1, *flags).exit_code == 0
    (kept,) = set(folder.iterdir()) - {today, others}
    assert f"Kept backup  {kept} " in run("status", *flags).output
    assert run("restore", kept, "--game", good.games[0], *flags).exit_code == 0


def test_a_backup_is_made_while_the_disk_of_redis_is_full(good, tmp_path):
    with small_disk(tmp_path / "disk") as disk:
        if disk is None:
            pytest.skip("This machine allows no mount namespace")
        data = shutil.copytree(good.data, disk / "data")
        with filled(disk):
            done = run("backup", tmp_path / "saved", "--data", data)

    assert done.output.startswith("Saved 12 games"), done.output
    assert {it.name for it in tmp_path.iterdir()} == {"disk", "saved"}


def test_a_backup_that_is_terminated_leaves_no_file(good, tmp_path, monkeypatch):
    async def terminated(*_):
        signal.raise_signal(signal.SIGTERM)
        await asyncio.sleep(60)

    monkeypatch.setattr(saving, "save", terminated)
    data = shutil.copytree(good.data, tmp_path / "data")

    done = run("backup", tmp_path / "saved", "--data", data)

    assert (done.exit_code, done.output.strip()) == (1, "Aborted!")
    assert [*tmp_path.iterdir()] == [data]
    assert not (data / "redis" / "redis.sock").exists()
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL


def test_a_backup_that_waits_for_a_pipe_can_be_terminated(good, tmp_path, monkeypatch):
    async def note_handler(*_):
        raise SetupError(repr(signal.getsignal(signal.SIGTERM)))

    monkeypatch.setattr(saving, "save", note_handler)
    data = shutil.copytree(good.data, tmp_path / "data")

    assert "SIG_DFL" in run("backup", "-", "--data", data).output


def test_a_backup_that_the_shell_redirects_is_private(file, own_redis):
    file.chmod(0o644)
    with file.open("wb") as redirected:
        subprocess.run([*DESTE, "backup", "-", "--redis", own_redis.url], stdout=redirected)

    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert run("backup", "-", "--redis", own_redis.url).exit_code == 0
