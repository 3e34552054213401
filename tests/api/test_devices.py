import asyncio

import pytest

from deste.eventlog.redis.client import RedisClient
from deste.players.directory import MAX_DEVICES, Players
from deste.players.labels import label_for
from tests.support.api import ok, play_together, refusal
from tests.support.processes import Server

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)
CHROME = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/126.0.0.0 Safari/537.36"
SIGNED_OUT, NO_CODE = (401, "unknown_token"), (404, "code_unknown")


def enter(api, code, device=None, **headers):
    client = device.http if device else api.client()
    return client.post("/devices", json={"code": code}, headers=headers)


def code_of(player):
    return ok(player.http.post("/me/links"))["code"]


def key_of(player):
    return ok(player.http.post("/me/recovery-key"))["key"]


def device_by(api, code, device=None, **headers):
    return api.holder(ok(enter(api, code, device, **headers))["token"])


def devices_of(player):
    return player.get("/me/devices")["devices"]


def id_of(device):
    return next(it["id"] for it in devices_of(device) if it["this"])


def sign_out(player, id=None):
    answer = player.http.delete(f"/me/devices/{id}" if id else "/me/devices")
    assert (answer.status_code, answer.content) == (204, b"")
    return answer


@pytest.mark.parametrize(
    ("user_agent", "label"),
    [
        (CHROME, "Chrome · Android"),
        (f"{CHROME} EdgA/126.0", "Edge · Android"),
        ("Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/2010 Firefox/128.0", "Firefox · Linux"),
        ("curl/8.5.0", "curl"),
        ("<script>", ""),
    ],
)
def test_a_device_is_labelled_by_its_browser_and_system(user_agent, label):
    assert label_for(user_agent) == label


def test_a_signed_out_device_loses_its_stream_its_token_and_its_link_code(api):
    laptop = api.player()
    phone = device_by(api, code_of(laptop), **{"User-Agent": IPHONE})
    listed = [(it["label"], it["this"]) for it in devices_of(laptop)]
    game, code, lost = laptop.start(), code_of(phone), id_of(phone)

    with phone.listen(game) as theirs, laptop.listen(game, beat=1) as mine:
        sign_out(laptop, lost)
        list(theirs)
        laptop.resign(game)
        assert any(it["data"].get("type") == "game_ended" for it in mine)

    assert listed == [("python-httpx", True), ("Safari · iPhone", False)]
    assert refusal(phone.http.get(f"/games/{game}")) == SIGNED_OUT
    assert refusal(enter(api, code)) == NO_CODE
    sign_out(laptop, lost)
    assert len(devices_of(laptop)) == 1


def test_nobody_signs_out_another_players_device(api):
    mine, theirs = api.player(), api.player()

    sign_out(mine, id_of(theirs))

    assert theirs.get("/me")["id"] == theirs.id


def test_a_device_that_was_merged_is_listed_once_and_loses_both_its_tokens(api):
    phone, tablet = api.player(), api.player()
    linked = device_by(api, code_of(phone), tablet)
    assert len(devices_of(phone)) == 2 and id_of(linked) == id_of(tablet)

    sign_out(phone)

    assert [refusal(it.http.get("/me")) for it in (tablet, linked)] == [SIGNED_OUT] * 2


def test_signing_out_here_drops_the_cookie_and_keeps_the_key(api):
    me = api.player()
    key = key_of(me)

    assert "max-age=0" in sign_out(me, id_of(me)).headers["set-cookie"].lower()

    assert refusal(me.http.get("/me")) == SIGNED_OUT
    assert ok(enter(api, key))["id"] == me.id


def test_the_key_that_recovered_a_player_outlives_the_lost_phone_that_made_it(api):
    lost = api.player()
    new = device_by(api, key := key_of(lost))
    assert not any(it["ends_recovery_key"] for it in devices_of(new))

    sign_out(new)

    assert refusal(lost.http.post("/me/recovery-key")) == SIGNED_OUT
    assert ok(enter(api, key))["id"] == lost.id


def test_a_key_that_only_the_signed_out_device_has_seen_ends_with_it(api):
    laptop = api.player()
    key = key_of(device_by(api, code_of(laptop)))
    assert [it["ends_recovery_key"] for it in devices_of(laptop)] == [False, True]

    sign_out(laptop)

    assert refusal(enter(api, key)) == NO_CODE
    assert not laptop.get("/me")["has_recovery_key"]


def test_a_key_works_beyond_the_limit_on_devices_in_place_of_the_oldest(api, server):
    first = api.player()
    key = key_of(first)

    async def fill():
        store = await RedisClient.open(server.redis_url)
        for _ in range(MAX_DEVICES - 1):
            await Players(store).add_device(key, None)
        await store.close()

    asyncio.run(fill())
    assert devices_of(first)[1]["label"] == "Device 2"
    latest = device_by(api, key)

    assert refusal(first.http.get("/me")) == SIGNED_OUT
    assert len(devices_of(latest)) == MAX_DEVICES
    code = code_of(latest)
    assert refusal(enter(api, code)) == (409, "too_many_devices")
    sign_out(latest)
    ok(enter(api, code))


def test_a_key_made_before_linking_still_shows_and_works(api):
    a, b = api.player(), api.player()
    key = key_of(b)

    ok(enter(api, code_of(a), b))

    assert a.get("/me")["has_recovery_key"] and b.get("/me")["has_recovery_key"]
    assert ok(enter(api, key))["id"] == a.id


def test_opponents_are_linked_only_after_their_game_which_then_counts_for_nothing(api):
    game, (a, b) = api.table()
    code = code_of(a)
    assert refusal(enter(api, code, b)) == (409, "playing_each_other")

    b.resign(game)
    a.resign(a.start())
    ok(enter(api, code, b))

    stats = a.get("/me")["stats"]["pisti"]
    assert [stats[it] for it in ("played", "won", "lost", "best")] == [1, 0, 1, 0]


def test_opponents_whom_the_first_release_linked_keep_their_seats_and_finish(api, server):
    game, (a, b) = api.table()

    async def link_with_no_check_of_tables():
        players = Players(store := await RedisClient.open(server.redis_url))
        _, token = await players.add_device(code_of(a), await players.by_token(b.token))
        await store.close()
        return api.holder(token)

    linked = asyncio.run(link_with_no_check_of_tables())

    assert linked.get("/me")["id"] == a.id
    assert [it.view(game)["you"] for it in (a, linked)] == [0, 1]
    result = play_together(game, [a, linked])["result"]
    assert result["reason"] == "played"
    # A win and a loss cancel out. A draw, which is the same for both, counts once.
    counted = int(result["winner"] is None)
    assert [it.get("/me")["stats"]["pisti"]["played"] for it in (a, linked)] == [counted] * 2


@pytest.mark.slow
def test_signing_out_and_erasing_reach_another_api_process(api, api_of, server, tmp_path):
    laptop = api.player("Gülbahar")
    phone, friend = device_by(api, code_of(laptop)), api.player()
    ok(friend.join(view := laptop.create(seats=["me", "open"])))
    game = view["id"]

    with Server(tmp_path, command="api", redis_url=server.redis_url) as other:
        lost, owner, guest = (api_of(other).holder(it.token) for it in (phone, laptop, friend))
        with lost.listen(game) as frames:
            sign_out(laptop)
            list(frames)
        assert refusal(lost.http.get(f"/games/{game}")) == SIGNED_OUT

        assert guest.view(game)["seats"][0]["name"] == "Gülbahar"
        with owner.listen(game) as frames:
            assert laptop.http.delete("/me").status_code == 204
            list(frames)
        assert refusal(owner.http.get(f"/games/{game}")) == SIGNED_OUT
        assert "bahar" not in str([guest.view(game), guest.events(game)])


def test_a_key_or_code_is_found_in_the_text_around_it(api):
    me = api.player()
    key, code = key_of(me), code_of(me)

    for text in (
        f"\ufeffDeste recovery key for IŞIL 1234: {key}\r\n",
        f"use {code[:4]}-{code[4:]}!",
    ):
        assert ok(enter(api, text))["id"] == me.id


def test_any_player_ends_every_link_even_that_of_a_guest_who_left(api):
    host, gone, stays = (api.player() for _ in range(3))
    view = host.create("piles", ["me", "open", "open", "open"])
    game, share, spectator = view["id"], f"/games/{view['id']}/share", api.holder(None)
    ok(gone.join(view)), ok(stays.join(view))
    keys = [ok(it.http.put(share))["key"] for it in (gone, host)]
    ok(gone.send(game, type="leave"))
    assert stays.get(share) == {"key": None, "others": 2}

    with spectator.listen(game, key=keys[0]) as frames:
        assert ok(stays.http.delete(share)) == {"key": None}
        list(frames)

    assert host.get(share) == {"key": None}
    for key in keys:
        assert spectator.http.get(f"/games/{game}", params={"key": key}).status_code == 404
