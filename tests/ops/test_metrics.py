import json

import httpx
from prometheus_client.parser import text_string_to_metric_families

from deste.eventlog import keys
from deste.ops.metrics.collector import QUEUES
from tests.support.api import ok
from tests.support.processes import Server, Service, deste, free_port, until


def scrape(port):
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", verify=False, timeout=60).text
    families = text_string_to_metric_families(text)
    return {(it.name, *it.labels.values()): it.value for of in families for it in of.samples}


def test_metrics_show_the_projectors_lag_and_the_bots_queue(tmp_path, own_redis, api_of):
    port = free_port()
    with Server(tmp_path, "--metrics", port, redis_url=own_redis.url, command="api") as server:
        player = api_of(server).player()
        games = [player.start() for _ in range(3)]
        for view in map(player.view, games):
            if view["legal"]:
                player.move(view)

        with player.listen(games[0]) as frames:
            next(frames)
            behind = scrape(port)

        assert behind["deste_up",] == behind["deste_listeners",] == 1
        assert behind["deste_bot_queue_length",] == 3
        assert behind["deste_projector_queue_length",] == 6
        assert (
            0
            < behind["deste_projector_lag_seconds",]
            < scrape(port)["deste_projector_lag_seconds",]
        )
        assert behind["deste_request_seconds_count", "api", "201"] == 4
        assert behind["deste_redis_used_bytes",] > 500_000
        assert "deste_up" not in httpx.get(f"{server.url}/metrics", verify=False).text

        with (
            Service("projector", tmp_path, own_redis.url),
            Service("bots", tmp_path, own_redis.url),
        ):
            idle = ("deste_projector_lag_seconds",), ("deste_bot_queue_length",)
            until(lambda: not any(map(scrape(port).get, idle)))
        with own_redis.client() as redis:
            streams = {key.decode().split(":")[2] for key in redis.scan_iter(_type="stream")}
        assert streams - set(keys.STREAM_KINDS) <= QUEUES.keys(), "A queue has no metric"

        own_redis.kill()
        assert scrape(port)["deste_up",] == 0
        until(lambda: scrape(port).get(("deste_log_lines_total", "store_away", "warning")))


def test_logs_are_json_lines_with_no_token_key_code_or_secret(tmp_path, own_redis, api_of):
    with own_redis.client() as redis:
        redis.config_set("appendfsync", "everysec")
        redis.acl_setuser(
            "deste", True, passwords="+hunter2", keys="*", channels="*", commands=["+@all"]
        )
    url = own_redis.url.replace("//", "//deste:hunter2@")
    with Server(tmp_path, redis_url=url) as server, own_redis.client() as redis:
        player = api_of(server).player()
        view = player.create(seats=["me", "open"])
        game = view["id"]
        key = ok(player.http.put(f"/games/{game}/share"))["key"]
        code = ok(player.http.post("/me/links"))["code"]
        created = redis.xrange(keys.of("game", game))[0][1][b"v1"]
        secret = json.loads(created)[7]
        redis.xadd(keys.of("game", game), {"v1": created, "at": 1, "id": ""}, "2-0")
        assert player.http.get(f"/games/{game}", params={"key": key}).status_code == 500
        own_redis.kill()
        assert player.http.get(f"/invites/{view['invite']}").status_code == 503
        until(lambda: "store_away" in server.output)

    lines = [json.loads(line) for line in server.output.splitlines() if " ready at " not in line]
    assert {"redis_not_durable", "game_damaged", "store_away"} <= {it["event"] for it in lines}
    assert all(line["level"] and line["timestamp"] for line in lines)
    assert len(secret) == 64 and secret != view["commitment"]
    for hidden in (player.token, key, code, secret, view["invite"], "hunter2"):
        assert hidden not in server.output


def test_a_bad_metrics_address_is_refused(own_redis):
    misspelt = deste("projector", "--redis", own_redis.url, "--metrics", "ninety")
    taken = deste("projector", "--redis", own_redis.url, "--metrics", own_redis.port)

    assert misspelt.returncode == 2 and "HOST:PORT" in misspelt.stderr
    assert taken.returncode == 1 and "Pass another --metrics" in taken.stderr
