from deste.eventlog import keys
from tests.records.records import played_offline, verdict_on
from tests.support.api import ok, refusal
from tests.support.processes import deste


def challenge(player, id):
    return player.http.post(f"/games/{id}/challenge")


def first(legal):
    return legal[0]


def cards(record):
    return [(it["seat"], it["card"]) for it in record["events"] if it["type"] == "card_played"]


def test_the_same_moves_make_the_same_game_and_both_see_both(api):
    ada, bo, stranger = api.player("Ada"), api.player("Bo"), api.player()
    source = ada.play_out(ada.start(seats=["bot:medium", "me"]), first)
    code = ok(challenge(ada, source["id"]))["code"]

    shown = ok(api.client().get(f"/challenges/{code.upper()}."))
    id = ok(bo.http.post(f"/challenges/{code}"))["id"]

    assert (shown["source"]["result"], shown["own"]) == (source["result"], None)
    assert ok(bo.http.post(f"/challenges/{code}"))["id"] == id
    assert ok(ada.http.post(f"/challenges/{code}"))["id"] == source["id"]
    assert refusal(bo.http.post(f"/games/{id}/carry")) == (422, "cannot_carry")
    assert refusal(bo.http.post(f"/games/{id}/hint")) == (422, "no_hints")
    assert refusal(bo.http.get(f"/games/{id}/rivals/{source['id']}")) == (409, "game_not_over")
    assert refusal(ada.http.get(f"/games/{source['id']}/rivals/{id}")) == (409, "game_not_over")

    assert bo.play_out(id, first)["result"] == source["result"]
    theirs = ada.get(f"/games/{source['id']}/rivals/{id}")
    assert cards(theirs) == cards(bo.get(f"/games/{id}/rivals/{source['id']}"))
    assert verdict_on(theirs).verdict == "sound"
    assert [it["id"] for it in ada.get(f"/games/{source['id']}/rivals")["takers"]] == [id]
    assert bo.get(f"/games/{id}/rivals")["source"]["seats"][1]["name"] == "Ada"
    stats = bo.get("/me")["stats"]["pisti"]
    assert (stats["played"], stats["streak"], stats["best"]) == (1, 0, 0)
    stranger.resign(own := stranger.start())
    assert refusal(stranger.http.get(f"/games/{own}/rivals/{id}")) == (404, "game_not_found")


def test_a_won_challenge_adds_nothing_to_the_streak(api):
    ada, bo = api.player(), api.player()
    while (source := ada.play_out(ada.start(), first))["result"]["winner"] != 0:
        pass

    code = ok(challenge(ada, source["id"]))["code"]
    bo.play_out(ok(bo.http.post(f"/challenges/{code}"))["id"], first)

    stats = bo.get("/me")["stats"]["pisti"]
    assert (stats["won"], stats["streak"], stats["best"]) == (1, 0, 0)


def test_a_match_and_its_hints_are_passed_on_and_on(api):
    ada, bo, cem = (api.player() for _ in range(3))
    hand = ada.await_turn(id := ada.start(options={"target": 101}, clock=600))["hand"]
    ok(ada.http.post(f"/games/{id}/hint"))

    for giver, taker in ((ada, bo), (bo, cem)):
        giver.resign(id)
        code = ok(challenge(giver, id))["code"]
        view = ok(taker.http.post(f"/challenges/{code}"))
        assert (view["hand"], view["options"]["target"], view["clock"]) == (hand, 101, None)
        assert (
            view.get("hints", True) is taker.get(f"/challenges/{code}")["hinted"] is (giver is ada)
        )
        id = view["id"]


def test_only_a_finished_game_against_the_servers_computer_gives_a_challenge(api):
    ada = api.player()
    shared, (host, _) = api.table()
    ok(ada.http.post(f"/games/{(carried := ada.start())}/carry"))
    offline = ok(ada.http.post("/records", json=played_offline(1717)))["id"]

    assert refusal(challenge(ada, carried)) == (409, "game_not_over")
    for player, id in ((host, shared), (ada, carried), (ada, undealt := ada.create()["id"])):
        player.resign(id)
    assert refusal(challenge(ada, undealt)) == (409, "never_dealt")
    assert refusal(challenge(ada, shared)) == (404, "game_not_found")
    for player, id in ((host, shared), (ada, carried), (ada, offline)):
        assert refusal(challenge(player, id)) == (422, "cannot_challenge")


def test_somebody_blocked_may_take_a_challenge_but_is_not_listed(api):
    met, (ada, bo) = api.table()
    ada.resign(met)
    ada.resign(source := ada.start())
    code = ok(challenge(ada, source))["code"]
    bo.resign(ok(bo.http.post(f"/challenges/{code}"))["id"])
    assert len(ada.get(f"/games/{source}/rivals")["takers"]) == 1

    ok(ada.http.post("/me/blocks", json={"game": met, "seat": 1}))

    assert ada.get(f"/games/{source}/rivals")["takers"] == []


def test_an_upload_can_claim_no_daily_deal_and_no_rating(api):
    me = api.player()
    for field, value in {"preset": {"kind": "daily", "date": "2025-03-03"}, "rated": True}.items():
        record = played_offline(77)
        record["events"][0][field] = value

        answer = me.http.post("/records", json=record)

        assert refusal(answer) == (422, "record_unsound")
        assert f"`{field}`" in answer.json()["detail"]


def test_a_code_cant_be_made_from_an_id_and_ends_with_its_player(api):
    ada, bo, cem = api.player("Ada"), api.player(), api.player()
    ada.resign(source := ada.start())
    code = ok(challenge(ada, source))["code"]
    bo.resign(id := ok(bo.http.post(f"/challenges/{code}"))["id"])

    for wrong in (source, source + "0" * 12, code[:-1], "ğ"):
        assert refusal(cem.http.post(f"/challenges/{wrong}")) == (404, "challenge_unknown")
    ada.http.delete("/me")

    assert refusal(cem.http.post(f"/challenges/{code}")) == (410, "player_erased")
    assert '"Ada"' not in bo.http.get(f"/games/{id}/rivals/{source}").text
    assert bo.get(f"/games/{id}/rivals")["source"]["seats"][0]["name"] == "a former player"


def test_a_new_server_waits_for_its_search_and_an_archive_gives_no_second_try(own_server, api_of):
    api = api_of(own_server)
    ada, bo = api.player(), api.player()
    view = ok(ada.http.post("/daily/pisti"))
    day, id = view["preset"]["date"], view["id"]
    ada.move(ada.await_turn(id))
    ada.await_turn(id)
    assert {it.get("engine") for it in ada.events(id)} == {None, "search-1"}
    for game in (id, source := ada.start()):
        ada.resign(game)
    code = ok(challenge(ada, source))["code"]
    bo.resign(taken := ok(bo.http.post(f"/challenges/{code}"))["id"])
    ada.get("/me")

    assert deste("archive", "--older-than", 0, *own_server.store_flags).returncode == 0
    with own_server.redis() as redis:
        assert not any(redis.type(keys.of("game", it)) == b"stream" for it in (id, source, taken))

    assert ok(ada.http.post("/daily/pisti", params={"date": day}))["result"]
    assert ada.get("/daily/pisti", date=day, wait=0)["you"]["rank"] == 1
    assert [it["id"] for it in ada.get("/daily/pisti/days")["days"]] == [id]
    assert ok(bo.http.post(f"/challenges/{code}"))["result"]
    assert [it["id"] for it in ada.get(f"/games/{source}/rivals")["takers"]] == [taken]
    assert deste("audit", *own_server.store_flags).returncode == 0
    assert deste("ban", bo.id, *own_server.store_flags).returncode == 0
    assert ada.get(f"/games/{source}/rivals")["takers"] == []
