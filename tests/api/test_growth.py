"""What one player can make the server store, and what a clock that was set back leaves behind."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from deste.api import limits
from deste.domain.rules import GAMES
from deste.eventlog import keys
from tests.records.records import played_offline
from tests.support.api import ok, refusal
from tests.support.processes import RedisServer, Server

pytestmark = pytest.mark.slow

SINGLE = {"game": "pisti", "seats": ["me", "bot:easy"]}
MATCH = SINGLE | {"options": {"target": 151}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With its limits on, and no projector."""
    folder = tmp_path_factory.mktemp("growth")
    with (
        RedisServer(folder) as redis,
        Server(folder, command="api", redis_url=redis.url, limits=True) as running,
    ):
        yield running


def counter(rate, player):
    return keys.unpartitioned("rate", f"{rate.name}:{player.id}")


def test_parallel_requests_open_no_more_games_than_the_limit(server, api):
    me = api.player()
    reserved = {keys.new_id(): int(time.time()) for _ in range(limits.OPEN_GAMES - 10)}
    server.redis().hset(keys.of("opening", me.id), mapping=reserved)

    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda _: me.http.post("/games", json=SINGLE), range(20)))

    opened = [it.json()["id"] for it in answers if it.is_success]
    assert len(opened) == 10
    assert refusal(me.http.post("/games", json=SINGLE)) == (429, "too_many_open_games")
    me.resign(opened[0])
    ok(me.http.post("/games", json=SINGLE))


def test_a_match_and_a_join_are_charged_for_the_longest_game(server, api):
    me, longest = api.player(), GAMES["pisti"].max_deals({"target": 151})
    table = api.player().create(seats=["me", "open"], options={"target": 151})
    server.redis().set(counter(limits.DEALS, me), limits.DEALS.most - longest - 1)

    ok(me.http.post("/games", json=MATCH))

    assert longest == 24
    assert refusal(me.http.post("/games", json=MATCH)) == (429, "rate_limited")
    assert refusal(me.join(table)) == (429, "rate_limited")
    ok(me.http.post("/games", json=SINGLE))
    assert refusal(me.http.post("/games", json=SINGLE)) == (429, "rate_limited")


def test_an_upload_is_charged_by_its_length_and_a_repeat_is_free(server, api):
    me, record = api.player(), played_offline(1, options={"target": 101})
    spent = counter(limits.DEALS, me)

    assert me.http.post("/records", json=record).status_code == 201
    assert int(server.redis().get(spent)) == -(-len(record["events"]) // 100) > 1
    server.redis().set(spent, limits.DEALS.most)
    assert me.http.post("/records", json=record).status_code == 200
    assert refusal(me.http.post("/records", json=played_offline(2))) == (429, "rate_limited")


def test_a_window_that_began_under_a_fast_clock_is_no_longer_than_any_other(server, api):
    me = api.player()
    server.redis().set(counter(limits.NEW_GAMES, me), limits.NEW_GAMES.most, ex=30 * 86_400)

    refused = me.http.post("/games", json=SINGLE)

    assert 0 < int(refused.headers["retry-after"]) <= limits.NEW_GAMES.seconds
