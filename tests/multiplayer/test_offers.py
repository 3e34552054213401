from functools import partial

import pytest

from tests.multiplayer.quick import ask
from tests.multiplayer.tables import at_once, ended, run_out, seat, signal
from tests.support.api import _frames, ok, refusal

STREAM = {"Accept": "text/event-stream"}


def lost_by(loser, *players, **settings):
    game = seat(*players, **settings)
    loser.resign(game)
    return game


def invite(player, game, seat=1):
    return player.http.post(f"/games/{game}/invite", json={"seat": seat})


def opponents(player):
    return player.get("/me/opponents")["opponents"]


def tallies(player):
    return [(it["name"], it["won"], it["lost"]) for it in opponents(player)]


def offers(player):
    return [it["progress"]["offer"] for it in player.get("/me/games", status="active")["games"]]


@pytest.fixture
def pair(api):
    return api.player("Ayşe"), api.player("Baran")


def test_recent_opponents_come_latest_first_with_the_tally_and_no_ids(api, pair):
    (ayse, baran), cem = pair, api.player("Cem")
    lost_by(baran, ayse, baran)
    lost_by(baran, baran, ayse)
    lost_by(ayse, ayse, baran, cem, "easy", game="piles")
    ayse.resign(ayse.start())
    last = lost_by(ayse, cem, ayse)

    assert tallies(ayse) == [("Cem", 0, 1), ("Baran", 2, 1)]
    assert tallies(baran) == [("Ayşe", 1, 2), ("Cem", 1, 0)]
    assert (opponents(ayse)[0]["game_id"], opponents(ayse)[0]["seat"]) == (last, 0)
    told = ayse.http.get("/me/opponents").text + ayse.http.get("/me/games").text
    assert baran.id not in told and cem.id not in told


def test_people_with_one_name_differ_and_a_linked_or_erased_one_is_followed(api):
    me, one, other, laptop = api.player(), api.player("Ali"), api.player("Ali"), api.player("Ali")
    for each in (one, other, laptop):
        lost_by(each, me, each)
    assert len({it["handle"] for it in opponents(me)}) == 3

    ok(laptop.http.post("/devices", json=ok(one.http.post("/me/links"))))
    assert tallies(me) == [("Ali", 2, 0), ("Ali", 1, 0)]

    game = opponents(me)[1]["game_id"]
    assert other.http.delete("/me").is_success
    assert tallies(me) == [("Ali", 2, 0)]
    assert refusal(invite(me, game)) == (410, "player_erased")


def test_an_invitation_has_the_old_terms_and_is_dealt_only_once_accepted(api, pair):
    ayse, baran = pair
    terms = {"game": "piles", "options": {"cover": "rank"}, "clock": 600, "hints": False}
    game = lost_by(ayse, ayse, baran, api.player(), "hard", **terms)
    asking = [partial(invite, api.holder(ayse.token), game) for _ in range(4)]

    (new,) = {ok(it)["id"] for it in at_once(*asking)}

    view = ayse.cut(new)
    assert {name: view[name] for name in terms} == terms
    assert [it.get("level") for it in view["seats"]] == [None, None, "medium", "hard"]
    assert offers(baran) == [{"by": 0, "rematch": False, "unanswered": [1]}]
    assert ok(invite(baran, game, 0))["id"] == new
    assert baran.cut(new)["status"] == "playing"
    assert offers(baran) == [None]


@pytest.mark.parametrize("ender", [0, 1])
def test_an_offer_that_is_withdrawn_or_declined_cannot_be_accepted(pair, ender):
    ayse, baran = pair
    game = lost_by(ayse, ayse, baran, hints=False)
    with baran.listen(game, company="true", beat=1) as frames:
        signal(frames, "heartbeat")
        new = ok(ayse.http.post(f"/games/{game}/rematch"))
        assert new["hints"] is False
        assert offers(baran) == [{"by": 0, "rematch": True, "unanswered": [1]}]

        ok(pair[ender].send(new["id"], type="call_off"))

        assert signal(frames, "rematch", lambda it: it["called_off"])["id"] == new["id"]
    assert offers(baran) == []
    assert refusal(baran.send(new["id"], type="cut", entropy="a")) == (422, "game_over")
    assert ok(invite(ayse, game))["status"] == "cutting"


def test_a_stranger_is_listed_and_invited_under_the_name_that_they_had_at_the_table(pair):
    ayse, baran = pair
    ask(ayse)
    table = ask(baran)
    for player in pair:
        player.cut(table["id"])
    ayse.resign(table["id"])
    (met,) = opponents(ayse)

    new = ok(invite(ayse, met["game_id"], met["seat"]))

    assert new["seats"] == table["seats"] and "public" not in new
    assert met["name"] == table["seats"][met["seat"]]["name"] != "Baran"


def test_a_friend_who_is_met_as_a_stranger_is_not_given_away_by_a_tally(pair):
    ayse, baran = pair
    as_friends = lost_by(baran, baran, ayse)
    ask(ayse)
    as_strangers = ask(baran)["id"]
    alias = baran.get("/me/public-name")["alias"]

    def lose(game):
        for player in pair:
            player.cut(game)
        ayse.resign(game)
        return game

    def on_result(game):
        wins, you = ayse.get(f"/games/{game}/tally")["wins"], ayse.view(game)["you"]
        return wins[you], wins[1 - you]

    rematch = lose(ok(ayse.http.post(f"/games/{lose(as_strangers)}/rematch"))["id"])

    assert tallies(ayse) == [(alias, 0, 2), ("Baran", 1, 0)]
    assert [on_result(it) for it in (as_friends, as_strangers, rematch)] == [(1, 0), (0, 2), (0, 2)]
    assert [it["game_id"] for it in opponents(ayse)] == [rematch, as_friends]


def test_the_host_of_a_timed_offer_is_awaited_only_once_it_is_accepted(server, pair):
    ayse, baran = pair
    game = lost_by(ayse, ayse, baran, clock=600)

    def awaited():
        return [it.get("/me/games", status="active")["games"][0]["your_turn"] for it in pair]

    ignored = ok(invite(ayse, game))["id"]
    assert awaited() == [False, True]
    run_out(server, ignored)
    assert ended(ayse, ignored)[0]["seat"] == 1

    baran.cut(ok(invite(ayse, game))["id"])
    assert awaited() == [True, False]


def test_only_somebody_from_a_game_that_you_played_can_be_invited(api, pair):
    ayse, baran = pair
    game = seat(ayse, baran, "easy", "easy")
    assert refusal(invite(ayse, game)) == (409, "game_not_over")
    ayse.resign(game)

    assert refusal(invite(api.player(), game)) == (404, "game_not_found")
    for at in (0, 2, 7):
        assert refusal(invite(ayse, game, at)) == (422, "cannot_invite")
    new = ok(invite(ayse, game))["id"]
    ok(baran.send(new, type="call_off"))
    assert refusal(invite(ayse, new)) == (409, "never_dealt")


def test_one_person_may_invite_another_six_times_an_hour(limited, api_of):
    api = api_of(limited)
    ayse, baran, cem = (api.player() for _ in range(3))
    game, other = lost_by(ayse, ayse, baran), lost_by(ayse, ayse, cem)
    for _ in range(6):
        ok(ayse.send(ok(invite(ayse, game))["id"], type="call_off"))

    assert refusal(invite(ayse, game)) == (429, "rate_limited")
    assert invite(ayse, other).is_success and invite(baran, game, 0).is_success


def test_a_block_ends_open_offers_and_stops_new_ones(pair):
    ayse, baran = pair
    game = lost_by(ayse, ayse, baran)
    new = ok(invite(ayse, game))["id"]

    block = ok(baran.http.post("/me/blocks", json={"game": game, "seat": 0}))

    assert ayse.view(new)["result"]["reason"] == "called_off"
    assert opponents(baran) == []
    assert refusal(invite(ayse, game)) == (422, "cannot_invite")
    assert refusal(ayse.http.post(f"/games/{game}/rematch")) == (422, "cannot_invite")
    assert baran.http.delete(f"/me/blocks/{block['id']}").is_success
    assert tallies(baran) == [("Ayşe", 1, 0)]


def test_a_player_hears_live_of_an_offer_and_of_its_end_without_being_at_its_table(pair):
    ayse, baran = pair
    game = lost_by(ayse, ayse, baran)
    assert offers(baran) == []

    with baran.http.stream("GET", "/me/changes", headers=STREAM) as response:
        frames = _frames(response.iter_lines())
        signal(frames, "changed")
        new = ok(invite(ayse, game))["id"]
        signal(frames, "changed", lambda _: offers(baran))
        with ayse.listen(new, company="true", beat=1) as hers:
            assert signal(hers, "presence", lambda it: it["seats"])["seats"] == [0]
        ok(ayse.send(new, type="call_off"))
        signal(frames, "changed", lambda _: not offers(baran))


def test_the_stream_of_changes_ends_when_its_device_is_signed_out(api):
    phone, laptop = api.player(), api.player()
    token = ok(laptop.http.post("/devices", json=ok(phone.http.post("/me/links"))))["token"]

    with api.holder(token).http.stream("GET", "/me/changes", headers=STREAM) as response:
        frames = _frames(response.iter_lines())
        signal(frames, "changed")
        assert phone.http.delete("/me/devices").is_success
        assert list(frames) == []
