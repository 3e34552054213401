from tests.support.processes import Server, Service, until


def test_a_turn_that_a_dead_worker_had_taken_is_finished(tmp_path, own_redis, api_of):
    with Server(tmp_path, command="api", redis_url=own_redis.url) as server:
        me = api_of(server).player()
        game = me.start("piles")
        if (view := me.view(game))["legal"]:
            me.move(view)
        client, turns = own_redis.client(), f"deste:{{{game[:2]}}}:turns"
        client.xgroup_create(turns, "workers", 0)
        assert client.xreadgroup("workers", "dead", {turns: ">"})

        with Service("bots", tmp_path, own_redis.url):
            assert me.play_out(game)["result"]["reason"] == "played"
            until(lambda: client.xlen(turns) == 0)
