import socket
from contextlib import ExitStack

import httpx
import pytest

from deste.api import limits
from deste.api.live.listener import Listener
from deste.eventlog.pubsub import Signal
from tests.support.api import ok, refusal
from tests.support.games import random_game
from tests.support.processes import RedisServer, Server, Service, until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    """Two API processes with their limits on, on one Redis."""
    folder = tmp_path_factory.mktemp("pair")
    with RedisServer(folder) as redis, Service("projector", folder, redis.url):
        options = {"command": "api", "redis_url": redis.url, "limits": True}
        with Server(folder, **options) as first, Server(folder, **options) as second:
            yield first, second


@pytest.fixture
def both(pair, api_of):
    """One player, as seen through each process."""
    first, second = map(api_of, pair)
    me = first.player()
    return me, second.holder(me.token, me.id)


def test_a_large_body_is_refused_whether_or_not_it_says_its_length(api):
    body = b'{"name": "x"}' + b" " * limits.BODY_BYTES

    for content in (body, iter([body])):
        assert refusal(api.client().post("/players", content=content)) == (413, "body_too_large")


def test_a_head_that_never_ends_is_refused(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nX-Long: " + b"x" * limits.HEAD_BYTES)

        assert connection.recv(1000).startswith(b"HTTP/1.1 400")


def test_a_command_is_answered_alike_by_the_route_and_by_the_fast_path(api):
    me = api.player()
    path = f"/games/{me.create()['id']}/commands"

    for body in (
        b'{"id": "c", "type": "resign"}',
        b'{"id": "d", "type": "resign"}',
        b'{"id": 1234}',
    ):
        short, long = (me.http.post(path, content=it) for it in (body, body + b" " * 1000))
        assert (short.status_code, short.json()) == (long.status_code, long.json())
        assert short.headers.keys() == long.headers.keys()


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "null"},
    ],
)
def test_another_site_cannot_send_commands(api, server, headers):
    me = api.player()
    view = me.create()
    path, resign = f"/games/{view['id']}/commands", {"id": "c", "type": "resign"}

    assert refusal(me.http.post(path, json=resign, headers=headers)) == (403, "cross_site")
    assert me.view(view["id"]) == view
    ok(me.http.post(path, json=resign, headers={"Origin": server.url}))


def test_pages_carry_a_strict_policy_and_only_the_apps_files_are_served(server):
    with httpx.Client(base_url=server.url) as web:
        page = web.get("/g/anything")
        policy = page.headers["content-security-policy"]

        assert "default-src 'self'" in policy
        assert "unsafe" not in policy.replace("'wasm-unsafe-eval'", "")
        assert web.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
        assert (web.head("/").status_code, web.head("/").content) == (200, b"")
        for path in ("/assets/gone.js", "/assets/%2e%2e/%2e%2e/play.py", "/.built", "/api/v1/x"):
            assert refusal(web.get(path)) == (404, "not_found")


def test_wrong_codes_are_counted_across_processes(both):
    def guess(n):
        headers = {"X-Forwarded-For": "198.51.100.1"}
        return both[n % 2].http.post("/devices", json={"code": "AAAAAAAA"}, headers=headers)

    answers = [guess(n) for n in range(limits.WRONG_CODES.most + 1)]

    assert {answer.status_code for answer in answers[:-1]} == {404}
    assert refusal(answers[-1]) == (429, "rate_limited")
    assert 0 < int(answers[-1].headers["retry-after"]) <= 60


def test_behind_the_proxy_each_network_has_its_own_allowance(pair, api_of):
    client = api_of(pair[0]).client()

    def guess(address):
        return client.get("/invites/AAAAAAAA", headers={"X-Forwarded-For": address}).status_code

    most = limits.ADDRESS_WRONG_CODES.most
    assert [guess(f"2001:db8::{n:x}") for n in range(most + 1)] == [404] * most + [429]
    assert guess("203.0.113.9, 2001:db8::ffff") == 429
    assert guess("2001:db8:0:1::1") == 404


def test_a_players_requests_are_limited_across_processes_and_nobody_elses(both, pair, api_of):
    game = both[0].create()["id"]
    spent = f"deste:rate:{limits.REQUESTS.name}:{both[0].id}"
    pair[0].redis().set(spent, limits.REQUESTS.most - 10, ex=60)

    answers = [both[1].http.get(f"/games/{game}").status_code for _ in range(12)]

    assert answers == [200] * 10 + [429] * 2
    assert api_of(pair[1]).player().get("/me")


def test_open_games_are_limited_until_one_ends(both):
    games = [both[n % 2].create()["id"] for n in range(limits.OPEN_GAMES)]
    until(lambda: both[0].get("/me/games", limit=1)["games"][0]["id"] == games[-1])
    body = {"game": "pisti", "seats": ["me", "bot:easy"]}

    assert refusal(both[1].http.post("/games", json=body)) == (429, "too_many_open_games")
    both[0].resign(games[0])
    until(lambda: both[1].http.post("/games", json=body).is_success)


def test_listeners_are_limited_across_processes_until_one_leaves(both):
    game = both[0].create()["id"]

    def one_more():
        live = {"Accept": "text/event-stream"}
        with both[0].http.stream("GET", f"/games/{game}/events", headers=live) as answer:
            return answer.status_code

    with ExitStack() as streams:
        for n in range(limits.LISTENERS):
            streams.enter_context(both[n % 2].listen(game))
        assert one_more() == 429
    until(lambda: one_more() == 200)


def test_a_listener_that_sends_nothing_holds_a_bounded_amount():
    listener, entries = Listener("game"), random_game(1).entries
    listener.behind = False

    for entry in entries * 100:
        listener.add_entries([entry])
        listener.add_signal(Signal("game", "reaction", {}))

    assert listener.behind
    assert max(len(listener.entries), len(listener.signals)) <= 64
