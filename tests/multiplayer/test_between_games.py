from functools import partial

from deste.eventlog import keys
from tests.multiplayer.tables import at_once, seat, signal
from tests.support.api import ok, play_together, refusal
from tests.support.processes import deste

LIVE = {"company": "true", "beat": 1}


def rematch(player, game):
    return player.http.post(f"/games/{game}/rematch")


def lost_by(loser, *players, **settings):
    game = seat(*players, **settings)
    loser.resign(game)
    return game


def test_a_reaction_reaches_the_table_and_is_no_event(api):
    game, (ayse, baran) = api.table()
    before = ayse.events(game)

    with ayse.listen(game, **LIVE) as frames:
        signal(frames, "heartbeat")
        assert baran.http.post(f"/games/{game}/reactions", json={"reaction": "tea"}).is_success
        assert signal(frames, "reaction") == {"seat": 1, "reaction": "tea"}

    assert ayse.events(game) == before


def test_there_is_no_free_chat_and_strangers_cannot_react(api):
    game, (ayse, _) = api.table()
    path = f"/games/{game}/reactions"

    assert refusal(ayse.http.post(path, json={"reaction": "I hold a Jack"})) == (400, "malformed")
    assert refusal(api.player().http.post(path, json={"reaction": "tea"}))[0] == 404


def test_four_who_ask_at_once_get_one_rematch_with_the_same_table(api):
    game, players = api.table("piles", 4, options={"cover": "rank"}, clock=600)
    old = players[0].resign(game)
    asking = [partial(rematch, api.holder(it.token), game) for it in players * 2]

    views = [ok(it) for it in at_once(*asking)]

    (new,) = {it["id"] for it in views}
    assert [it["you"] for it in views] == [0, 1, 2, 3] * 2
    assert all(views[0][it] == old[it] for it in ("game", "options", "seats", "clock"))
    assert len({old["commitment"], *(it["commitment"] for it in views)}) == 2
    assert [it["id"] for it in players[3].get("/me/games")["games"]] == [new, game]


def test_the_others_get_a_rematch_offer_live_and_on_their_return(api):
    game, (ayse, baran) = api.table()

    with baran.listen(game, **LIVE) as frames:
        signal(frames, "heartbeat")
        ayse.resign(game)
        assert baran.get(f"/games/{game}/rematch") == {"rematch": None}
        ok(ayse.http.patch("/me", json={"name": "Ayşe"}))
        new = ayse.cut(ok(rematch(ayse, game))["id"])
        assert signal(frames, "rematch")["id"] == new["id"]
    with baran.listen(game, **LIVE) as frames:
        offer = signal(frames, "rematch")

    assert (offer["id"], offer["by"], offer["uncut"]) == (new["id"], 0, [1])
    assert baran.get(f"/games/{game}/rematch") == {"rematch": offer}
    assert baran.get("/me/games")["games"][0]["your_turn"]
    assert new["seats"][0]["name"] == "Ayşe"
    assert baran.cut(new["id"])["status"] == "playing"


def test_a_rematch_that_was_declined_cannot_be_offered_again(api):
    game, (ayse, baran) = api.table()
    assert refusal(rematch(ayse, game)) == (409, "game_not_over")
    ayse.resign(game)
    assert refusal(rematch(api.player(), game)) == (404, "game_not_found")
    new = ok(rematch(ayse, game))["id"]

    ok(baran.send(new, type="call_off"))

    assert ok(rematch(ayse, game))["result"]["reason"] == "called_off"
    assert ayse.get(f"/games/{game}/rematch")["rematch"]["called_off"]
    assert refusal(rematch(ayse, new)) == (409, "never_dealt")


def test_the_head_to_head_score_follows_the_people_whichever_seats_they_take(api):
    ayse, baran, cem = api.player(), api.player(), api.player()
    first = lost_by(baran, ayse, baran)
    second = lost_by(baran, baran, ayse)
    lost_by(ayse, ayse, baran, "easy", "easy", game="piles")
    partners = lost_by(ayse, ayse, "easy", baran, "easy", game="piles")
    other = lost_by(ayse, ayse, cem)
    ok(ayse.send(ok(rematch(ayse, first))["id"], type="call_off"))

    assert ayse.get(f"/games/{first}/tally") == {"wins": [2, 1], "drawn": 0}
    assert ayse.get(f"/games/{second}/tally") == {"wins": [1, 2], "drawn": 0}
    assert baran.get(f"/games/{partners}/tally") == {"wins": [0, 1], "drawn": 0}
    assert cem.get(f"/games/{other}/tally") == {"wins": [0, 1], "drawn": 0}
    assert refusal(cem.http.get(f"/games/{first}/tally"))[0] == 404


def test_the_head_to_head_score_counts_a_draw(api):
    game, players = api.table("piles", 4)

    play_together(game, players, lambda _: {"type": "skip"})

    assert players[0].get(f"/games/{game}/tally") == {"wins": [0, 0], "drawn": 1}


def test_the_head_to_head_score_carries_over_to_a_linked_device(api):
    phone, laptop, baran = api.player(), api.player(), api.player()
    lost_by(baran, phone, baran)
    ok(phone.http.post("/devices", json=ok(laptop.http.post("/me/links"))))

    game = lost_by(baran, baran, laptop)

    assert baran.get(f"/games/{game}/tally")["wins"] == [0, 2]


def test_a_rebuild_gives_the_same_head_to_head_score_from_the_log_alone(own_server, api_of):
    api = api_of(own_server)
    ayse, baran = api.player(), api.player()
    games = [lost_by(loser, ayse, baran) for loser in (ayse, baran, baran)]
    assert ayse.get(f"/games/{games[0]}/tally") == {"wins": [2, 1], "drawn": 0}
    with own_server.redis() as redis:
        (key,) = redis.keys(keys.every("tally"))
        held = redis.zrange(key, 0, -1, withscores=True)
        redis.zrem(key, games[0])
        redis.zadd(key, {games[1]: 2, keys.new_id(): 0})

        audit = deste("audit", *own_server.store_flags)
        assert audit.returncode == 1 and all(it in audit.stdout for it in games[:2])
        assert deste("rebuild", *own_server.store_flags).returncode == 0

        assert redis.zrange(key, 0, -1, withscores=True) == held
