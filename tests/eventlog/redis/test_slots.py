import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from tests.support.api import ok, refusal
from tests.support.cluster import RedisCluster
from tests.support.processes import Server, until


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with RedisCluster(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture(scope="module")
def server(cluster, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), redis_url=cluster.url) as running:
        yield running
    assert "Traceback" not in running.output, running.output


def game_where(player, wanted):
    def make():
        id = player.create()["id"]
        return wanted(id) and id

    return until(make, every=0)


def test_a_command_waits_for_its_slot_to_move_while_other_games_go_on(cluster, api):
    player = api.player()
    game = game_where(player, lambda id: id[:2] != player.id[:2])
    other = game_where(player, lambda id: id[:2] != game[:2])
    source, command = cluster.master_of(game), {"id": "c1", "type": "cut", "entropy": "x"}

    with player.listen(game) as frames, ThreadPoolExecutor() as thread:
        assert next(frames)["id"] == "1"
        with cluster.half_moved(game):
            cutting = thread.submit(player.send, game, **command)
            assert player.cut(other)["status"] == "playing"
            assert player.view(game)["status"] == "cutting"

        # On a very slow machine the server gives up first, and asks for the command again.
        if not cutting.result().is_success:
            assert refusal(cutting.result()) == (503, "store_away")
        assert ok(player.send(game, **command))["status"] == "playing"
        assert next(frames)["data"]["type"] == "deck_cut"
        assert cluster.master_of(game) is not source
        assert player.play_out(game)["result"]
        assert next(it for it in frames if it.get("data", {}).get("type") == "game_ended")


def test_a_scan_misses_no_key_whose_slot_moves_under_it(cluster):
    planted = {keys.of("planted", f"00{number}") for number in range(300)}

    async def scan():
        store, found = await RedisClient.open(cluster.url), set()
        await asyncio.gather(*(store.call("SET", key, 1) for key in planted))
        async for batch in store.scan(keys.every("planted"), count=10):
            if not found:
                with cluster.half_moved("00"):
                    pass
            found.update(batch)
        await store.close()
        return found

    assert asyncio.run(scan()) == planted


def test_a_dead_master_stops_only_its_own_games_and_only_while_it_is_dead(cluster, api):
    player = api.player()
    dead = cluster.neighbour_of(cluster.master_of(player.id))
    stopped = game_where(player, lambda id: cluster.master_of(id) is dead)
    other = game_where(player, lambda id: cluster.master_of(id) is not dead)

    dead.kill()
    try:
        assert refusal(player.send(stopped, type="cut", entropy="x")) == (503, "store_away")
        player.cut(other)
        assert player.play_out(other)["result"]
    finally:
        dead.start()

    until(lambda: player.send(stopped, id="c1", type="cut", entropy="x").is_success)
    assert player.play_out(stopped)["result"]


def test_the_api_tests_of_play_pass_while_slots_move():
    tests = ["tests/api/test_playing.py", "tests/api/test_live.py"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"DESTE_TEST_STORE": "moving"},
        capture_output=True,
        text=True,
    )

    assert done.returncode == 0, done.stdout
