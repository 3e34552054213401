import os
import resource
import socket
import stat

import psutil
import pytest

from tests.support.api import refusal
from tests.support.processes import RedisServer, Server, deste, free_port, until


def one_line(done):
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def redis_of(server):
    children = psutil.Process(server.popen.pid).children()
    return next((it for it in children if it.name().endswith("-server")), None)


def gone(processes):
    return all(not it.is_running() or it.status() == psutil.STATUS_ZOMBIE for it in processes)


@pytest.mark.parametrize("end", ["stop", "kill"])
def test_a_game_outlasts_the_server_and_no_process_does(tmp_path, api_of, end):
    with Server(tmp_path / ("long ş " * 20), "--workers", "2") as server:
        me = api_of(server).player()
        game = me.start("piles")
        me.move(me.await_turn(game))
        events = me.events(game)
        children = psutil.Process(server.popen.pid).children(recursive=True)

        getattr(server, end)()
        until(lambda: gone(children))
        server.start()

        assert me.events(game)[: len(events)] == events
        assert me.play_out(game)["result"]["reason"] == "played"
    assert "Traceback" not in server.output


def test_its_redis_is_private_and_is_restarted_if_it_dies(own_server, api_of):
    me = api_of(own_server).player()
    view = me.await_turn(me.start())
    redis = redis_of(own_server)
    assert redis.net_connections("inet") == []
    assert stat.S_IMODE((own_server.data / "redis").stat().st_mode) == 0o700

    redis.kill()

    until(lambda: me.http.get(f"/games/{view['id']}").is_success)
    assert me.view(view["id"]) == view


def test_while_redis_is_unavailable_a_command_may_be_sent_again(tmp_path, api_of):
    with (
        RedisServer(tmp_path, "--appendfsync", "everysec") as redis,
        Server(tmp_path, redis_url=redis.url) as server,
    ):
        me = api_of(server).player()
        game = me.create()["id"]
        redis.stop()

        refused = me.send(game, id="r", type="resign")
        assert refusal(refused) == (503, "store_away")
        assert refused.headers["retry-after"]
        assert me.http.get(f"{server.url}/healthz").status_code == 503
        redis.start()

        until(lambda: me.send(game, id="r", type="resign").is_success)
        assert "appendfsync everysec" in server.output


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = deste("serve", "--data", tmp_path, env=os.environ | {"DESTE_PORT": str(port)})

    assert f"Port {port} is in use" in one_line(done)


def test_a_data_folder_in_use(own_server):
    assert "Another deste" in one_line(deste("serve", "--port", 0, "--data", own_server.data))


def test_a_data_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()

    done = deste("serve", "--port", 0, "--data", tmp_path / "file" / "data")

    assert "Can't write to the data folder" in one_line(done)


@pytest.mark.parametrize("command", [("serve", "--port", 0), ("bots",), ("rebuild",)], ids=str)
def test_a_redis_that_cannot_be_reached(command):
    line = one_line(deste(*command, "--redis", f"redis://me:hunter2@127.0.0.1:{free_port()}"))

    assert "Can't reach Redis" in line
    assert "hunter2" not in line


def test_an_address_that_is_not_one_of_redis():
    assert "such as redis://" in one_line(deste("projector", "--redis", "localhost:6379"))


def test_a_mistyped_data_folder_is_not_made(tmp_path):
    assert "holds no Deste data" in one_line(deste("rebuild", "--data", tmp_path / "typo"))
    assert not (tmp_path / "typo").exists()


def test_lan_prints_an_address_and_a_qr_code(tmp_path):
    with Server(tmp_path, "--lan") as server:
        until(lambda: "docs/phone.md" in server.output)
        listening = psutil.Process(server.popen.pid).net_connections("tcp")

    assert "0.0.0.0" in [it.laddr.ip for it in listening]
    assert "█" in server.output


def test_its_redis_is_restarted_even_if_no_log_line_can_be_written(own_server, api_of):
    me = api_of(own_server).player()
    view = me.create()
    limit = own_server.log.stat().st_size, resource.RLIM_INFINITY
    stopped = redis_of(own_server)
    resource.prlimit(own_server.popen.pid, resource.RLIMIT_FSIZE, limit)

    stopped.kill()
    assert me.http.get(f"/games/{view['id']}").status_code == 503
    until(lambda: not stopped.is_running())
    resource.prlimit(own_server.popen.pid, resource.RLIMIT_FSIZE, limit[1:] * 2)

    until(lambda: me.send(view["id"], id="r", type="resign").is_success)
