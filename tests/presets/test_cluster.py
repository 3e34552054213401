from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import ok
from tests.support.cluster import chosen_store
from tests.support.passing_days import zone_at
from tests.support.processes import Server, until

pytestmark = pytest.mark.slow


def test_two_api_processes_on_a_cluster_give_one_daily_game_and_one_challenge(api_of, tmp_path):
    zone = ("--time-zone", zone_at(12))
    with (
        chosen_store(tmp_path, "cluster") as url,
        Server(tmp_path, *zone, redis_url=url) as first,
        Server(tmp_path, *zone, command="api", redis_url=url) as second,
        ThreadPoolExecutor() as pool,
    ):
        here, there = api_of(first), api_of(second)
        ada, bo = here.player(), there.player()
        devices = [ada, there.holder(ada.token, ada.id)] * 3

        def begun_at_once(path):
            (id,) = set(pool.map(lambda device: ok(device.http.post(path))["id"], devices))
            return id

        daily, other = begun_at_once("/daily/pisti"), ok(bo.http.post("/daily/pisti"))
        assert ada.view(daily)["commitment"] == other["commitment"]
        ada.resign(daily)
        bo.resign(other["id"])
        until(lambda: all(it.get("/daily/pisti")["players"] == 2 for it in devices))

        source = bo.finished()
        code = ok(bo.http.post(f"/games/{source['id']}/challenge"))["code"]
        ada.resign(taken := begun_at_once(f"/challenges/{code}"))
        assert [it["id"] for it in bo.get(f"/games/{source['id']}/rivals")["takers"]] == [taken]
    assert "Traceback" not in first.output + second.output
