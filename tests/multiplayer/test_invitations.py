from functools import partial

import httpx
import pytest

from tests.multiplayer.tables import at_once, ended, run_out, signal
from tests.support.api import ok, refusal
from tests.support.processes import Server


def test_friends_and_the_computer_sit_where_the_host_put_them(api):
    host, guest = api.player("Ayşe"), api.player("李")
    view = host.create("piles", ["me", "bot:hard", "open", "bot:easy"])

    joined = ok(guest.join(view))

    assert (view["status"], joined["status"], joined["you"]) == ("waiting", "cutting", 2)
    assert [it.get("name") or it["level"] for it in joined["seats"]] == [
        "Ayşe",
        "hard",
        "李",
        "easy",
    ]


def test_a_guest_may_choose_to_be_the_hosts_partner(api):
    view = api.player().create("piles", ["me", "open", "open", "open"])

    def sit_opposite():
        body = {"invite": view["invite"], "seat": 2}
        return api.player().http.post(f"/games/{view['id']}/join", json=body)

    assert ok(sit_opposite())["you"] == 2
    assert refusal(sit_opposite()) == (422, "seat_not_open")


def test_opening_an_invitation_takes_no_seat(api):
    host = api.player("Ayşe")
    view = host.create("pisti", ["me", "open"], options={"target": 101}, clock=30)

    assert httpx.get(f"{api.url}/j/{view['invite']}").is_success
    seen = ok(api.client().get(f"/invites/{view['invite']}"))
    api.player().get(f"/invites/{view['invite']}")

    assert seen["seats"] == [{"kind": "human", "name": "Ayşe"}, {"kind": "open"}]
    assert (seen["options"]["target"], seen["clock"], seen["you"]) == (101, 30, None)
    assert host.view(view["id"]) == view


def test_a_code_may_be_typed_as_it_was_heard(api):
    view = api.player().create("pisti", ["me", "open"])
    code = view["invite"].lower().replace("0", "o").replace("1", "l")
    typed = f" {code[:4]} - {code[4:]} "

    assert api.player().get(f"/invites/{typed}")["id"] == view["id"]
    assert ok(api.player().join(view | {"invite": typed}))["you"] == 1


def test_of_many_racing_for_the_last_seat_one_sits_and_the_rest_are_refused(api):
    view = api.player().create("pisti", ["me", "open"])

    answers = at_once(*(partial(api.player().join, view) for _ in range(6)))

    assert [it.json()["you"] for it in answers if it.is_success] == [1]
    assert [refusal(it) for it in answers if not it.is_success] == [(409, "table_full")] * 5


def test_joining_twice_at_once_takes_one_seat(api):
    view, guest = api.player().create("piles", ["me", "open", "open", "open"]), api.player()

    answers = at_once(*(partial(api.holder(guest.token).join, view) for _ in range(4)))

    assert [ok(it)["you"] for it in answers] == [1] * 4
    assert guest.view(view["id"])["seats"][2:] == [{"kind": "open"}] * 2


@pytest.mark.parametrize(
    ("cause", "expected"),
    [
        ("mistyped", (404, "invite_unknown")),
        ("used_up", (409, "table_full")),
        ("called_off", (410, "invite_withdrawn")),
        ("expired", (410, "invite_expired")),
    ],
)
def test_an_invitation_that_fails_says_why(api, server, cause, expected):
    host, late = api.player(), api.player()
    view = host.create("pisti", ["me", "open"])
    if cause == "mistyped":
        view["invite"] = view["invite"][:-1] + ("A" if view["invite"][-1] != "A" else "B")
    elif cause == "used_up":
        ok(api.player().join(view))
    elif cause == "called_off":
        ok(host.send(view["id"], type="call_off"))
    else:
        assert run_out(server, view["id"]) == pytest.approx(7 * 24 * 3600, abs=60)
        ended(host, view["id"])

    assert refusal(late.http.get(f"/invites/{view['invite']}")) == expected
    assert refusal(late.join(view)) == expected


def test_the_waiting_room_fills_live_and_the_computer_takes_what_is_left(api):
    host, guest = api.player(), api.player("Zoë")
    view = host.create("piles", ["me", "open", "open", "open"])
    game = view["id"]
    host.cut(game)

    with host.listen(game, after=2) as frames:
        ok(guest.join(view))
        guest.cut(game)
        assert refusal(guest.send(game, type="seat_bot", seat=2, level="easy"))[1] == "not_the_host"
        assert refusal(guest.send(game, type="call_off"))[1] == "not_the_host"
        assert refusal(host.send(game, type="seat_bot", seat=1, level="easy"))[1] == "seat_not_open"
        for seat in (2, 3):
            ok(host.send(game, type="seat_bot", seat=seat, level="easy"))
        received = [next(frames)["data"]["type"] for _ in range(5)]

    assert received == ["seat_taken", "deck_cut", "bot_seated", "bot_seated", "castle_built"]


def test_a_guest_who_gets_up_frees_the_seat_and_gets_no_more_events(api):
    host, guest, other = api.player(), api.player(), api.player()
    view = host.create("piles", ["me", "open", "open", "bot:easy"])
    game = ok(guest.join(view))["id"]

    with guest.listen(game, after=2, beat=1) as frames:
        signal(frames, "heartbeat")
        ok(guest.send(game, type="leave"))
        assert [it["data"]["type"] for it in frames if "id" in it] == ["seat_left"]

    assert ok(other.join(view))["you"] == 1
    assert refusal(guest.http.get(f"/games/{game}")) == (404, "game_not_found")
    assert guest.get("/me/games")["games"] == []


def test_guessing_codes_and_sending_reactions_are_rate_limited(tmp_path, server, api_of):
    with Server(tmp_path, redis_url=server.redis_url, command="api", limits=True) as strict:
        api = api_of(strict)
        host, guesser = api.player(), api.player()
        view = host.create("pisti", ["me", "open"])

        right = [guesser.http.get(f"/invites/{view['invite']}").status_code for _ in range(15)]
        wrong = [guesser.http.get(f"/invites/AAAAAA{n:02}").status_code for n in range(11)]
        lucky = guesser.join(view)
        path, wave = f"/games/{view['id']}/reactions", {"reaction": "hello"}
        waves = [host.http.post(path, json=wave).status_code for _ in range(7)]

        assert (right, wrong) == ([200] * 15, [404] * 10 + [429])
        assert refusal(lucky) == (429, "rate_limited") and int(lucky.headers["Retry-After"]) <= 60
        assert ok(api.player().join(view))["you"] == 1
        assert waves == [204] * 6 + [429]
