from tests.support.api import play_together
from tests.support.cluster import RedisCluster
from tests.support.processes import Server, deste, until


def test_after_a_failover_that_loses_moves_the_game_goes_on_from_what_is_left(tmp_path, api_of):
    with (
        RedisCluster(tmp_path, replicas=True) as cluster,
        Server(tmp_path, redis_url=cluster.url) as server,
    ):
        game, players = api_of(server).table()
        master, kept = cluster.master_of(game), players[0].view(game)
        mover = players[kept["turn"]]
        with mover.listen(game, after=kept["version"]) as frames:
            with cluster.replica_cut_off(master):
                lost = mover.move(mover.view(game))
                assert int(next(frames)["id"]) == kept["version"] + 1
                master.kill()
            cluster.replica_of(master).say("CLUSTER", "FAILOVER", "TAKEOVER")

            assert all(int(it.get("id", 0)) <= lost["version"] for it in frames), "It ends"

        until(lambda: mover.http.get(f"/games/{game}").is_success)
        assert mover.view(game)["version"] == kept["version"]
        with mover.listen(game, after=lost["version"], beat=1) as frames:
            assert next(frames) == {"event": "heartbeat", "data": {"version": kept["version"]}}
        assert play_together(game, players)["result"]["reason"] == "played"
        flags = ("--redis", cluster.replica_of(master).url)
        assert deste("rebuild", *flags).returncode == 0
        assert [player.get("/me")["stats"]["pisti"]["played"] for player in players] == [1, 1]
