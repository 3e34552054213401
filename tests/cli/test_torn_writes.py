"""A power cut or a full disk can stop Redis in the middle of writing a move."""

import os
import subprocess

import pytest
from hiredis import pack_command

from deste.cli.redis_program import REPAIR_SCRIPT, path_with, redis_program
from tests.support.api import ok
from tests.support.processes import Server, deste, free_port

MULTI, EXEC = pack_command(("MULTI",)), pack_command(("EXEC",))
ALONE = pack_command(("XADD", "stream", "1-0", "v1", b"\0\xff\n"))
TOGETHER = MULTI + ALONE + ALONE + EXEC


def log_in(folder):
    (log,) = folder.glob("appendonlydir/*.incr.aof")
    return log


@pytest.fixture
def repair(own_redis):
    """Gives the exit code, and what is left of a log."""
    own_redis.stop()
    log, env = log_in(own_redis.cwd), os.environ | path_with(redis_program())

    def repair(written):
        log.write_bytes(written)
        done = subprocess.run([REPAIR_SCRIPT], cwd=own_redis.cwd, env=env, capture_output=True)
        return done.returncode, log.read_bytes()

    return repair


def test_half_a_move_never_comes_back_in_place_of_the_one_acknowledged_since(tmp_path, api_of):
    with Server(tmp_path) as server:
        me = api_of(server).player()
        view = me.create("pisti", ["me", "open"])
        me.resign(view["id"])
    log = log_in(server.data / "redis")
    written = log.read_bytes()
    log.write_bytes(written[: written.index(b"game_ended")])

    with server:
        (kept,) = (server.data / "redis").glob("cut-at-*")
        assert b"player_resigned" in kept.read_bytes() and kept.name in server.output
        assert me.view(view["id"]) == view
        ok(me.send(view["id"], type="call_off"))
    with server:
        kinds = [event["type"] for event in me.events(view["id"])]
    assert kinds == ["game_created", "game_called_off", "game_ended"]


@pytest.mark.parametrize("write", [ALONE, TOGETHER], ids=["alone", "together"])
def test_a_write_is_cut_off_whole_wherever_it_stopped(repair, write):
    before = TOGETHER + ALONE
    lengths = {*range(1, len(write), 5), *range(len(write) - 16, len(write))}
    # After a power cut, some file systems show the unwritten part as zeros.
    tails = [write[:length] for length in lengths] + [write[:30] + bytes(4096), bytes(100)]

    for tail in tails:
        assert repair(before + tail) == (0, before), tail
    assert repair(before + write) == (0, before + write)


@pytest.mark.parametrize("damaged", [ALONE, TOGETHER], ids=["alone", "together"])
@pytest.mark.parametrize("later", [ALONE, TOGETHER], ids=["alone", "together"])
def test_damage_with_a_write_after_it_is_never_cut_off(repair, damaged, later):
    written = ALONE + damaged.replace(b"$6", b"?6", 1) + later

    assert repair(written) == (1, written)


@pytest.mark.parametrize("text", ["x\nfile y", "x\r\nEXEC\r\n*1\r\n$4\r\n", "x\n#TS:1"])
def test_a_players_text_never_stops_the_repair(repair, text):
    write = pack_command(("XADD", "stream", "1-0", "id", text, "at", 1))

    for tail in (write[:-3], MULTI + write + write):
        assert repair(write + tail) == (0, write)


def test_more_than_one_unfinished_write_is_never_cut_off(repair):
    overlong = ALONE.replace(b"$6", b"$60000", 1)

    for written in (TOGETHER * 50 + bytes(len(TOGETHER) * 50), ALONE + overlong + TOGETHER):
        assert repair(written) == (1, written)


def test_without_its_manifest_the_log_is_not_written_over(own_server, api_of):
    api_of(own_server).player().start()
    own_server.stop()
    log = log_in(own_server.data / "redis")
    written = log.read_bytes()
    log.with_name("appendonly.aof.manifest").unlink()

    done = deste("serve", "--port", 0, *own_server.store_flags)

    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "manifest is missing" in line and "restore a backup" in line
    assert log.read_bytes() == written


def test_a_damaged_log_gets_one_line(own_server):
    own_server.stop()
    log = log_in(own_server.data / "redis")
    log.write_bytes(log.read_bytes() + b"?" + TOGETHER)

    done = deste("serve", "--port", free_port(), *own_server.store_flags)

    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "has writes after that. Restore a backup" in line
