import base64
import json
import os
from functools import partial

import pytest
from py_vapid import Vapid

from deste.eventlog import keys
from deste.workers.push.endpoints import is_known
from tests.multiplayer.tables import at_once, run_out, seat, signal
from tests.support.api import ok, refusal
from tests.support.cluster import chosen_store
from tests.support.processes import Server, until
from tests.support.push import PushReceiver

CONTACT = "host@example.org"


@pytest.fixture(scope="module")
def receiver():
    with PushReceiver() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, receiver):
    folder = tmp_path_factory.mktemp("push")
    with (
        chosen_store(folder, os.environ.get("DESTE_TEST_STORE")) as url,
        Server(
            folder, "--workers", 2, "--contact", CONTACT, redis_url=url, env=receiver.setting
        ) as running,
    ):
        yield running
    assert "Traceback" not in running.output and receiver.url not in running.output


@pytest.fixture
def subscriber(api, receiver):
    def make(name=None, **more):
        player = api.player(name)
        player.inbox = receiver.inbox()
        assert player.http.put("/me/push", json=player.inbox.subscription | more).is_success
        return player

    return make


def hand_over(game, to, other):
    """Makes sure that it is the turn of `to`, who has not moved yet."""
    if (view := other.view(game))["legal"]:
        other.move(view)
    assert to.view(game)["legal"]


def quiet(server, *players):
    """Waits until no notification is queued, nor anything for the projector that could make one."""
    players[0].get("/me")
    with server.redis() as redis:
        names = [keys.shared(name, it) for name in ("feed", "rings") for it in keys.PARTITIONS]
        until(lambda: not any(map(redis.xlen, names)))


def test_an_absent_player_is_told_of_each_turn_once_and_of_no_card(api, server, subscriber):
    absent, here = subscriber(language="tr"), api.player("Ayşe <b>")
    game = seat(absent, here)
    hand_over(game, absent, here)
    until(lambda: absent.inbox.requests)
    absent.move(absent.view(game))
    hand_over(game, absent, here)
    until(lambda: len(absent.inbox.requests) > 1)
    quiet(server, absent)

    told = {"type": "your_turn", "id": game, "game": "pisti", "others": ["Ayşe <b>"]}
    assert absent.inbox.messages == [told | {"language": "tr"}] * 2
    headers, _ = absent.inbox.requests[0]
    token, key = headers["Authorization"].removeprefix("vapid t=").split(",k=")
    assert Vapid.verify(headers["Authorization"]) and key == here.get("/push/key")["key"]
    claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
    assert absent.inbox.endpoint.startswith(claims["aud"] + "/")
    assert claims["sub"] == f"mailto:{CONTACT}"
    assert headers["Topic"] == absent.inbox.requests[1][0]["Topic"]


def test_nobody_is_told_who_is_connected_has_cancelled_or_plays_alone(api, server, subscriber):
    connected, cancelled, alone, absent = (subscriber() for _ in range(4))
    other = api.player()
    cancelled.http.post("/me/push/cancel", json={"endpoint": cancelled.inbox.endpoint})
    alone.await_turn(alone.start())
    for player in (cancelled, absent):
        hand_over(seat(player, other), player, other)
    view = connected.create("pisti", ["me", "open"])
    game = connected.cut(view["id"])["id"]

    with connected.listen(game, company="true", beat=1) as frames:
        signal(frames, "presence")
        other.cut(ok(other.join(view))["id"])
        hand_over(game, connected, other)
        until(lambda: absent.inbox.requests)
        quiet(server, other)

    assert [len(it.inbox.requests) for it in (connected, cancelled, alone, absent)] == [0, 0, 0, 1]


def test_a_game_in_which_nobody_subscribed_queues_nothing(api, server):
    game, players = api.table()
    quiet(server, *players)
    with server.redis() as redis:
        queue = keys.shared("rings", game)
        before = redis.xinfo_stream(queue)["entries-added"]
        mover = players[players[0].view(game)["turn"]]
        mover.move(mover.view(game))

        assert redis.xinfo_stream(queue)["entries-added"] == before


def test_a_late_subscriber_is_told_after_the_computer_or_the_clock_has_moved(api, server, receiver):
    late, other, inbox = api.player(), api.player(), receiver.inbox()
    game = seat(late, other, "easy", "easy", game="piles", clock=600)
    until(lambda: late.view(game)["turn"] < 2)
    if (view := late.view(game))["legal"]:
        late.move(view)
    quiet(server, late)
    assert late.http.put("/me/push", json=inbox.subscription).is_success

    run_out(server, game)

    assert [it["game"] for it in until(lambda: inbox.messages)] == ["piles"]
    assert inbox.requests[0][0]["TTL"] == "600"


def test_somebody_who_has_left_is_told_of_a_rematch(api, subscriber):
    gone, keen = subscriber(), subscriber()
    game = seat(gone, keen)
    gone.resign(game)

    new = keen.cut(ok(keen.http.post(f"/games/{game}/rematch"))["id"])["id"]

    def about(player):
        return [it["type"] for it in player.inbox.messages if it["id"] == new]

    assert until(partial(about, gone)) == ["your_cut"] and about(keen) == []


def test_the_host_of_a_timed_offer_is_called_back_once_it_is_accepted(subscriber):
    host, guest = subscriber(), subscriber()
    game = seat(host, guest, clock=600)
    host.resign(game)
    new = ok(host.http.post(f"/games/{game}/invite", json={"seat": 1}))["id"]

    def about(player):
        return [it["type"] for it in player.inbox.messages if it["id"] == new]

    assert until(partial(about, guest)) == ["your_cut"] and about(host) == []
    guest.cut(new)
    assert until(partial(about, host)) == about(guest) == ["your_cut"]


def test_a_service_that_is_busy_is_tried_again_but_never_followed_elsewhere(
    api, server, receiver, subscriber
):
    busy, dropped, moved = subscriber(), subscriber(), subscriber()
    elsewhere, other = receiver.inbox(), api.player()
    busy.inbox.answers = [(503, {})]
    dropped.inbox.answers = [(410, {})]
    moved.inbox.answers = [(307, {"Location": elsewhere.endpoint})]

    for player in (busy, dropped, moved):
        hand_over(seat(player, other), player, other)
    until(lambda: len(busy.inbox.requests) == 2 and moved.inbox.requests)
    quiet(server, other)

    assert [len(it.requests) for it in (dropped.inbox, moved.inbox, elsewhere)] == [1, 1, 0]
    with server.redis() as redis:
        _, last = redis.xrevrange(keys.of("player", dropped.id), count=1)[0]
    assert json.loads(last[b"v1"]) == ["push_cancelled", dropped.inbox.endpoint]


def test_a_subscription_that_cannot_be_used_is_refused_with_the_cause(api, receiver):
    player, good = api.player(), receiver.inbox().subscription
    put = partial(player.http.put, "/me/push")

    with PushReceiver() as stranger:
        assert refusal(put(json=stranger.inbox().subscription)) == (422, "push_service_unknown")
    for spoiled in ({"p256dh": "B" + "A" * 86}, {"auth": "AAAA"}, {"auth": "A"}, {"auth": "ç"}):
        assert refusal(put(json=good | {"keys": good["keys"] | spoiled})) == (400, "malformed")


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a1:B-_c", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA==", True),
        ("https://web.push.apple.com/QGx", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=B%2bq", True),
        ("http://fcm.googleapis.com/fcm/send/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.push.invalid/a", False),
        ("https://fcm.googleapis.com@push.invalid/a", False),
        ("https://push.invalid\\@fcm.googleapis.com/a", False),
        ("https://push.invalid/web.push.apple.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
    ],
)
def test_only_the_text_of_a_known_services_address_passes(endpoint, known):
    assert is_known(endpoint) is known


def test_the_setting_for_tests_shuts_out_every_real_service(receiver, monkeypatch):
    ours = receiver.inbox().endpoint
    assert not is_known(ours)

    monkeypatch.setenv(*next(iter(receiver.setting.items())))

    assert is_known(ours) and not is_known("https://fcm.googleapis.com/fcm/send/a")


def test_the_keys_are_made_at_first_start_and_kept_in_the_log(api, server):
    with server.redis() as redis:
        ((_, made),) = until(lambda: redis.xrange(keys.of("vapid", keys.new_id("vapid"))))

    served = at_once(*(partial(api.client().get, "/push/key") for _ in range(8)))

    assert {ok(it)["key"] for it in served} == {json.loads(made[b"v1"])[1]}
    assert "vapid" in keys.STREAM_KINDS


def test_a_signed_out_device_gets_no_more_pushes(api, server, subscriber, receiver):
    lost, other, kept = subscriber(), api.player(), receiver.inbox()
    linked = api.client().post("/devices", json=ok(lost.http.post("/me/links")))
    laptop = api.holder(ok(linked)["token"])
    assert laptop.http.put("/me/push", json=kept.subscription).is_success

    assert laptop.http.delete("/me/devices").is_success
    hand_over(seat(laptop, other), laptop, other)

    until(lambda: kept.requests)
    quiet(server, laptop)
    assert lost.inbox.requests == []
