import asyncio
import json
from itertools import islice

import httpx
import pytest
from jsonschema import Draft202012Validator

from deste.errors import Unauthorized
from deste.eventlog.redis.client import RedisClient
from deste.players import devices
from deste.players.directory import HeldToken, Players
from tests.support.api import ok, play_together, refusal
from tests.support.processes import TIMEOUT, Server, deste, until
from tests.support.socket import denial, open_socket


def a_move(player, game):
    view = player.await_turn(game)
    return view["legal"][0] | {"version": view["version"]}


def test_a_game_is_played_over_sockets_and_each_viewer_gets_exactly_its_events(api):
    game, players = api.table()
    key = ok(players[0].http.put(f"/games/{game}/share"))["key"]
    stranger = api.holder(None)

    with (
        open_socket(players[0], game) as first,
        open_socket(players[1], game) as second,
        open_socket(stranger, game, key=key) as watching,
    ):
        while (turn := players[0].view(game)["turn"]) is not None:
            move, socket = a_move(players[turn], game), (first, second)[turn]
            answer = socket.send(**move)
            assert "problem" not in answer
            assert answer["events"][-1]["seq"] == players[turn].view(game)["version"]

        assert first.read_to_the_end() == players[0].events(game)
        assert second.read_to_the_end() == players[1].events(game)
        assert (
            watching.read_to_the_end() == stranger.get(f"/games/{game}/events", key=key)["events"]
        )
    assert {it["events"][0]["type"] for it in second.frames[1:] if "events" in it} == {
        "card_played"
    }


def test_a_socket_resumes_from_any_point(api):
    game, players = api.table()
    play_together(game, players)
    events = players[0].events(game)

    for seen in range(0, len(events), 11):
        with open_socket(players[0], game, after=seen) as socket:
            assert socket.read_to_the_end() == events[seen:]


def test_a_command_happens_once_whichever_way_it_is_repeated(api):
    game, players = api.table()
    me = players[players[0].view(game)["turn"]]
    move = a_move(me, game) | {"id": "once"}

    with open_socket(me, game) as socket, open_socket(me, game) as other:
        answers = [socket.send(**move), socket.send(**move), other.send(**move)]
        ok(me.send(game, **move))

        assert not any("problem" in it for it in answers)
        assert socket.send(id="once", type="resign")["problem"]["code"] == "command_id_reused"
    assert [it["type"] for it in me.events(game)].count("card_played") == 1


def test_a_refusal_is_the_problem_that_a_request_gets_and_the_socket_stays_open(api):
    game, players = api.table()
    me = players[players[0].view(game)["turn"]]
    move = a_move(me, game)

    with open_socket(me, game) as socket:
        for wrong in (move | {"version": 1}, move | {"card": "XX"}, {"type": "dance"}):
            assert socket.send(**wrong)["problem"] == me.send(game, **wrong).json()
        assert "problem" not in socket.send(**move)


def test_a_token_may_be_a_cookie_or_a_subprotocol_which_wins(api):
    me, other, nobody = api.player(), api.player(), api.holder(None)
    game = me.create()["id"]
    offered = {"subprotocols": ["deste", f"bearer.{me.token}"]}

    with open_socket(nobody, game, {"Cookie": f"deste_token={me.token}"}) as socket:
        assert socket.read()["events"] == me.events(game)
    with open_socket(nobody, game, {"Cookie": f"deste_token={other.token}"}, offered) as socket:
        assert socket.connection.subprotocol == "deste"
        assert "problem" not in socket.send(type="cut", entropy="a")


def test_a_handshake_is_refused_as_a_request_would_be(api):
    me = api.player()
    game = me.create()["id"]

    assert denial(api.holder(None), game) == (401, "no_token")
    assert denial(api.holder("0" * 52), game) == (401, "unknown_token")
    assert denial(api.player(), game) == (404, "game_not_found")
    assert denial(api.holder(None), game, key="wrong") == (404, "game_not_found")
    assert denial(me, game, after=-1) == denial(me, game, beat="x") == (400, "malformed")
    assert refusal(me.http.get(f"/games/{game}/socket")) == (400, "malformed")


def test_only_the_sites_own_pages_may_open_a_socket(api):
    me = api.player()
    game = me.create()["id"]

    for headers in (
        {"Origin": "http://elsewhere.test"},
        {"Origin": "null"},
        {"Origin": "http://elsewhere.test", "X-Requested-With": "com.example.app"},
        {"Origin": api.url, "Sec-Fetch-Site": "same-site"},
    ):
        assert denial(me, game, headers) == (403, "cross_site")
    with open_socket(me, game, {"Origin": api.url}) as socket:
        assert socket.read()["events"]


def test_the_security_policy_names_the_socket_but_repeats_no_odd_host(api):
    def policy(**headers):
        return httpx.get(api.url, headers=headers, verify=False).headers["content-security-policy"]

    assert policy(Host="a.test:81").endswith("; connect-src 'self' ws://a.test:81 wss://a.test:81")
    assert "connect-src" not in policy(Host="a.test; script-src *")


def test_a_key_gives_no_moves_and_its_socket_ends_when_it_is_taken_back(api):
    game, players = api.table()
    key = ok(players[0].http.put(f"/games/{game}/share"))["key"]

    with open_socket(players[0], game, key=key) as socket:
        assert socket.send(type="resign")["problem"]["code"] == "no_token"
        players[0].http.delete(f"/games/{game}/share").raise_for_status()

        assert socket.closed() == (4404, "game_not_found")
    assert not players[0].view(game)["result"]


@pytest.mark.parametrize("path", ["/me/devices", "/me"])
def test_a_socket_ends_when_its_device_is_signed_out_or_its_player_erased(api, path):
    me = api.player()
    game, code = me.create()["id"], ok(me.http.post("/me/links"))["code"]
    other = api.holder(ok(api.client().post("/devices", json={"code": code}))["token"])

    with open_socket(other, game) as socket:
        socket.read()
        me.http.delete(path).raise_for_status()

        assert socket.closed() == (4401, "unknown_token")


def test_a_held_token_is_refused_as_soon_as_its_profile_has_changed(server):
    async def check():
        players = Players(store := await RedisClient.open(server.redis_url))
        player, token = await players.create("Ada")
        held = HeldToken(token)
        assert await players.by_held_token(held) is await players.by_held_token(held)

        await devices.sign_out(players, await players.linked(player.id), {player.device}, by=None)

        for _ in range(2):
            with pytest.raises(Unauthorized):
                await players.by_held_token(held)
        await store.close()

    asyncio.run(check())


def test_leaving_is_answered_and_then_the_socket_ends(api):
    host, guest = api.player(), api.player()
    view = host.create(seats=["me", "open", "open", "bot:easy"])
    ok(guest.join(view))

    with open_socket(guest, view["id"]) as socket:
        assert socket.send(type="leave")["events"][-1]["type"] == "seat_left"
        assert socket.closed() == (4404, "game_not_found")


def test_every_frame_is_as_the_openapi_document_says(api):
    document = httpx.get(f"{api.url}/schema/openapi.json", timeout=TIMEOUT, verify=False).json()
    shape = document["components"]["schemas"]["ServerFrame"] | {"additionalProperties": False}
    validator = Draft202012Validator(shape | {"components": document["components"]})
    game, players = api.table(clock=600)

    with open_socket(players[0], game, beat=1, idle=9, company="true") as socket:
        socket.read_until(lambda frame: "presence" in frame)
        players[1].http.post(f"/games/{game}/reactions", json={"reaction": "tea"})
        socket.send(type="skip", version=1)
        socket.send(type="resign")
        ok(players[1].http.post(f"/games/{game}/rematch"))
        socket.read_until(lambda frame: "rematch" in frame)

    for frame in socket.frames:
        validator.validate(frame)
    keys = {key for frame in socket.frames for key in frame}
    assert keys >= {"events", "answer", "problem", "heartbeat", "clock", "presence", "reaction"}


def test_heartbeats_slow_down_at_an_idle_table_but_not_under_a_short_clock(api):
    (game, players), (timed, hurried) = api.table(), api.table(clock=30)

    def next_gap(socket):
        return socket.read_until(lambda frame: "heartbeat" in frame)["heartbeat"]["next"]

    with (
        open_socket(players[0], game, beat=1, idle=25) as socket,
        hurried[0].listen(timed, beat=1, idle=25) as stream,
    ):
        assert [next_gap(socket) for _ in range(5)] == [1, 1, 1, 1, 2]
        socket.send(type="resign")
        assert next_gap(socket) == 1
        beats = (it["data"]["next"] for it in stream if it.get("event") == "heartbeat")
        assert list(islice(beats, 5)) == [1] * 5


@pytest.mark.slow
def test_limits_bans_and_shutting_down_reach_a_socket(tmp_path, api_of):
    with Server(tmp_path, limits=True) as server:
        api = api_of(server)
        me, banned = api.player(), api.player()
        game, theirs = me.create()["id"], banned.create()["id"]
        with open_socket(me, game) as socket, open_socket(banned, theirs) as ending:
            deste("ban", banned.id, *server.store_flags).check_returncode()
            assert ending.closed() == (4403, "player_banned")

            redis = server.redis()
            [listeners] = redis.keys(f"*listeners*{me.id}*")
            [process] = redis.hkeys(listeners)
            redis.hset(listeners, process, 30)
            assert denial(me, game) == (429, "too_many_listeners")

            redis.set(redis.keys(f"*requests:{me.id}*")[0], 3_000, ex=60)
            answers = [socket.send(id="cut", type="cut", entropy="a") for _ in range(60)]
            assert answers[-1]["problem"]["code"] == "rate_limited" and answers[-1]["retry_after"]

            server.popen.terminate()
            assert socket.closed()[0] == 1012
        until(lambda: server.popen.poll() is not None)
    assert "Traceback" not in server.output


def test_an_answer_waits_for_the_store(own_redis, tmp_path, api_of):
    with Server(tmp_path, redis_url=own_redis.url, command="api") as server:
        me = api_of(server).player()
        game = me.create()["id"]
        with open_socket(me, game) as socket, own_redis.client() as redis:
            socket.read()
            redis.client_pause(60_000, all=False)
            socket.connection.send(json.dumps({"id": "c", "type": "cut", "entropy": "a"}))
            with pytest.raises(TimeoutError):
                socket.connection.recv(0.5)
            redis.client_unpause()

            frame = socket.read()
            assert (frame["answer"], frame["events"][0]["type"]) == ("c", "deck_cut")


@pytest.mark.parametrize("ending", [1012, 4503])
def test_no_answer_goes_ahead_of_its_events_as_a_socket_ends(own_redis, tmp_path, api_of, ending):
    with Server(tmp_path, redis_url=own_redis.url, command="api") as server:
        me = api_of(server).player()
        game = me.create()["id"]
        with (
            open_socket(me, game) as socket,
            open_socket(me, game) as other,
            own_redis.client() as redis,
        ):
            socket.read(), other.read()
            redis.client_pause(60_000, all=False)
            socket.connection.send(json.dumps({"id": "c", "type": "cut", "entropy": "a"}))
            with pytest.raises(TimeoutError):
                socket.connection.recv(0.3)
            if ending == 1012:
                server.popen.terminate()
                assert other.closed()[0] == ending
            else:
                # As in a failover: the subscription is made anew, and the log can't be read.
                redis.execute_command("ACL", "SETUSER", "default", "-xrange")
                redis.client_kill_filter(_type="pubsub")
                until(lambda: redis.client_list("pubsub"))
            redis.client_unpause()

            assert socket.closed()[0] == ending
            assert not any("answer" in it and "events" not in it for it in socket.frames)
