from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import ok, play_together, refusal


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
@pytest.mark.parametrize(("game", "seats"), [("pisti", 2), ("piles", 4)])
def test_a_whole_game_against_the_computer(api, game, seats, level):
    me = api.player()

    view = me.finished(game, [f"bot:{level}"] * (seats - 1) + ["me"])

    events = me.events(view["id"])
    assert [event["seq"] for event in events] == list(range(1, view["version"] + 1))
    assert view["result"]["reason"] == "played"
    assert me.get(f"/games/{view['id']}/record")["result"] == view["result"]
    assert me.get("/me")["stats"][game]["played"] == 1


def test_four_people_play_a_match(api):
    game, players = api.table("pisti", 4, options={"target": 101})

    assert max(play_together(game, players)["result"]["scores"]) >= 101


def test_a_repeated_command_happens_once_however_late(api):
    me = api.player()
    view = me.await_turn(me.start())
    command = {"id": "once", "version": view["version"]} | view["legal"][0]
    ok(me.send(view["id"], **command))
    last = me.play_out(view["id"])

    assert ok(me.send(view["id"], **command)) == last


def test_a_command_sent_many_times_at_once_happens_once(api):
    game, players = api.table()
    mover = players[players[0].view(game)["turn"]]
    view = mover.view(game)
    command = {"id": "raced", "version": view["version"]} | view["legal"][0]

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: mover.send(game, **command), range(8)))

    assert {answer.status_code for answer in answers} == {200}
    assert [event["type"] for event in mover.events(game)].count("card_played") == 1


def test_of_different_moves_at_one_version_one_wins(api):
    game, players = api.table()
    mover = players[players[0].view(game)["turn"]]
    view = mover.view(game)

    with ThreadPoolExecutor(4) as pool:
        sent = pool.map(lambda it: mover.send(game, version=view["version"], **it), view["legal"])

    assert sorted(answer.status_code for answer in sent) == [200, 409, 409, 409]


def test_two_players_may_use_the_same_command_id(api):
    host, guest = api.player(), api.player()
    view = host.create(seats=["me", "open"])
    ok(guest.join(view))

    ok(host.send(view["id"], id="c1", type="cut", entropy="a"))

    assert ok(guest.send(view["id"], id="c1", type="cut", entropy="b"))["status"] == "playing"


def test_refused_commands_say_why_and_change_nothing(api):
    game, players = api.table()
    turn = players[0].view(game)["turn"]
    mover, other = players[turn], players[1 - turn]
    view = mover.view(game)
    now, mine, theirs = view["version"], view["hand"], other.view(game)["hand"]

    def refused(player, **command):
        return refusal(player.send(game, **command))

    assert refused(other, type="play", version=now, card=theirs[0]) == (422, "not_your_turn")
    assert refused(mover, type="play", version=now, card=theirs[0]) == (422, "card_not_in_hand")
    assert refused(mover, type="skip", version=now) == (422, "cannot_skip")
    assert refused(mover, type="cut", entropy="x") == (422, "already_cut")
    assert refused(mover, type="call_off") == (422, "already_dealt")
    assert refused(mover, type="play", version=now - 1, card=mine[0]) == (409, "stale_version")
    assert refused(mover, type="play", version=now + 1, card=mine[0]) == (409, "stale_version")
    assert refused(api.player(), type="resign") == (404, "game_not_found")
    assert refusal(mover.http.get(f"/games/{game}/record")) == (409, "game_not_over")
    assert mover.view(game) == view

    ok(mover.send(game, id="used", type="play", version=now, card=mine[0]))
    for content in ({"version": now, "card": mine[1]}, {"version": now + 1, "card": mine[0]}):
        assert refused(mover, id="used", type="play", **content) == (409, "command_id_reused")
    assert other.resign(game)["result"]["winner"] == turn
    assert refused(mover, type="resign") == (422, "game_over")


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (b'{"id": "c", "type": "play", "version": 3}', "card"),
        (b'{"id": "c", "type": "play", "version": "3", "card": "7H"}', "version"),
        (b'{"id": "c", "type": "play", "version": true, "card": "7H"}', "version"),
        (b'{"id": "c", "type": "play", "version": 3, "card": "1H"}', "card"),
        (b'{"id": "c", "type": "play", "version": 3, "card": "7H\\n"}', "card"),
        (b'{"id": "c", "type": "play", "version": 3, "card": "7H", "pile": -1}', "pile"),
        (b'{"id": "c", "type": "cut", "entropy": "a,b"}', "entropy"),
        (b'{"id": "c", "type": "cut", "entropy": "ab\\n"}', "entropy"),
        (b'{"id": "", "type": "resign"}', "id"),
        (b'{"id": "c", "type": "dance"}', "type"),
        (b"", "type"),
        (b"[]", "object"),
        (b'{"id": "c", "type": "resi', "JSON"),
        (b'{"id": "\xff", "type": "resign"}', "UTF-8"),
        (b'{"id": "c", "type": "resign", "x": ' + b"[" * 9000, "JSON"),
    ],
    ids=lambda it: repr(it)[:70],
)
def test_a_malformed_command_is_refused_with_its_cause(api, body, named):
    me = api.player()
    view = me.create()

    answer = me.http.post(f"/games/{view['id']}/commands", content=body)

    assert refusal(answer) == (400, "malformed")
    assert named in answer.json()["detail"]
    assert me.view(view["id"]) == view


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"game": "poker", "seats": ["me", "open"]}, "game"),
        ({"game": "piles", "seats": ["me", "open"]}, "seats"),
        ({"game": "pisti", "seats": ["me", "me"]}, "seats"),
        ({"game": "pisti", "seats": ["me", "bot:god"]}, "seats"),
        ({"game": "pisti", "seats": ["me", "open"], "options": {"target": 100}}, "target"),
        ({"game": "pisti", "seats": ["me", "open"], "options": {"cover": "rank"}}, "cover"),
        ({"game": "pisti", "seats": ["me", "open"], "clock": 1}, "clock"),
    ],
)
def test_a_malformed_game_is_refused_with_its_cause(api, body, named):
    answer = api.player().http.post("/games", json=body)

    assert refusal(answer) == (400, "malformed")
    assert named in answer.json()["detail"]


def test_an_idempotency_key_gives_one_game_to_each_player(api):
    me, other = api.player(), api.player()

    def create(player, seats=("me", "open")):
        body = {"game": "pisti", "seats": seats}
        return player.http.post("/games", json=body, headers={"Idempotency-Key": "k"})

    with ThreadPoolExecutor(6) as pool:
        views = [ok(answer) for answer in pool.map(create, [me] * 6)]

    assert all(view == views[0] for view in views)
    assert ok(create(other))["id"] != views[0]["id"]
    assert refusal(create(me, ["me", "bot:easy"])) == (409, "idempotency_key_reused")
    assert len(me.get("/me/games")["games"]) == 1


@pytest.mark.parametrize("tail", ["", "/events", "/record", "/share"])
def test_a_game_is_only_for_its_players(api, tail):
    game = api.player().start()

    assert refusal(api.client().get(f"/games/{game}{tail}")) == (401, "no_token")
    assert refusal(api.client("nonsense").get(f"/games/{game}{tail}")) == (401, "unknown_token")
    for id in (game, "0" * 20, "%7B%7D%20*"):
        assert refusal(api.player().http.get(f"/games/{id}{tail}")) == (404, "game_not_found")
