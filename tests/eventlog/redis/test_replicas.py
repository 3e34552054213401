"""`--wait-replicas`: nobody is told of a move until a replica has it on disk."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from deste.errors import StoreUnavailable
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from tests.support.api import ok, refusal
from tests.support.cluster import RedisCluster
from tests.support.processes import RedisServer, Server, deste, until


def test_a_move_that_the_replica_lacks_is_neither_acknowledged_nor_shown(tmp_path, api_of):
    with (
        RedisCluster(tmp_path, replicas=True) as cluster,
        Server(tmp_path, "--wait-replicas", 1, redis_url=cluster.url) as server,
        ThreadPoolExecutor() as pool,
    ):
        game, players = api_of(server).table()
        master, turn = cluster.master_of(game), players[0].view(game)["turn"]
        mover, other = players[turn], players[1 - turn]
        kept = mover.view(game)
        move = {"id": "m", "version": kept["version"]} | kept["legal"][0]
        with other.listen(game, after=kept["version"]) as frames:
            shown = pool.submit(lambda: [it for it in frames if "id" in it])
            with cluster.replica_cut_off(master):
                assert refusal(mover.send(game, **move)) == (503, "store_away")
                assert master.say("XLEN", keys.of("game", game)) > kept["version"]
                repeated = pool.submit(mover.send, game, **move)
                seen = [pool.submit(other.http.get, f"/games/{game}{it}") for it in ("", "/events")]
                assert {it.result().status_code for it in (repeated, *seen)} == {503}
                master.kill()
            assert shown.result() == []
        promoted = cluster.replica_of(master)
        promoted.say("CLUSTER", "FAILOVER", "TAKEOVER")
        master.start()

        until(lambda: mover.http.get(f"/games/{game}").is_success)
        assert mover.view(game) == kept
        with other.listen(game, after=kept["version"]) as frames:
            version = ok(mover.send(game, **move))["version"]
            assert master.say("INFO")["role"] == "slave"
            assert next(frames)["data"]["card"] == move["card"]
        assert promoted.say("XLEN", keys.of("game", game)) == version


def test_it_waits_for_the_replicas_disk_and_not_only_its_memory(tmp_path, own_redis):
    async def ask(*command, replicas=1):
        store = await RedisClient.open(own_redis.url, replicas)
        try:
            return await store.call(*command)
        finally:
            await store.close()

    with own_redis.client() as master:
        master.config_set("repl-diskless-sync-delay", 0)
        with RedisServer(tmp_path, "--replicaof", "127.0.0.1", own_redis.port) as replica:
            until(lambda: master.set("a", 1) and master.waitaof(0, 1, 100)[1])
            assert asyncio.run(ask("SET", "a", 2))
            master.config_set("maxmemory", 1)
            assert asyncio.run(ask("GET", "a")) == b"2"
            master.config_set("maxmemory", 0)
            assert master.keys() == [b"a"]

            replica.client().config_set("appendonly", "no")
            with pytest.raises(StoreUnavailable) as refused:
                asyncio.run(ask("SET", "a", 3))
            assert "0 of the 1 replicas" in refused.value.why

            replica.popen.send_signal(signal.SIGSTOP)
            master.config_resetstat()
            assert asyncio.run(ask("GET", "a", replicas=0)) == b"3"
            assert not any("wait" in it or "eval" in it for it in master.info("commandstats"))


def test_destes_own_redis_has_no_replica_to_wait_for(tmp_path):
    done = deste("serve", "--data", tmp_path, "--wait-replicas", 1)

    assert done.returncode == 1 and "needs --redis" in done.stderr
