from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.coach.asking import hint, review
from tests.records.records import played_offline
from tests.support.api import ok, refusal


def hints_in(events):
    return [event for event in events if event["type"] == "hint_given"]


@pytest.mark.parametrize("game", ["pisti", "piles"])
def test_a_hint_is_a_move_that_can_be_played_with_its_reason(api, game):
    player = api.player()
    id = player.start(game)
    view = player.await_turn(id)

    given = hint(player, id)

    assert given["move"] in view["legal"]
    assert given["reason"].keys() == {"code", "facts", "text"}
    ok(player.send(id, version=given["version"], **given["move"]))


def test_a_hint_is_recorded_once_a_turn_and_others_see_only_that_it_was_taken(api):
    id, players = api.table()
    seat = players[0].view(id)["turn"]
    asker, rival = players[seat], players[1 - seat]

    with ThreadPoolExecutor(4) as pool:
        given = [*pool.map(lambda _: hint(asker, id), range(4)), hint(asker, id)]

    assert all(each == given[0] for each in given)
    [own], [theirs] = hints_in(asker.events(id)), hints_in(rival.events(id))
    assert (own["seq"], own["move"]) == (given[0]["version"], given[0]["move"])
    assert theirs.keys() == {"seq", "at", "type", "seat"}
    asker.move(asker.view(id))
    assert hint(rival, id)["move"] in rival.view(id)["legal"]
    assert [event["seat"] for event in hints_in(asker.events(id))] == [seat, 1 - seat]


def test_the_coach_refuses_the_wrong_person_and_the_wrong_moment(api):
    id, players = api.table()
    waiting = players[1 - players[0].view(id)["turn"]]
    undealt, stranger = waiting.create()["id"], api.player()
    key = ok(waiting.http.put(f"/games/{id}/share"))["key"]

    assert refusal(waiting.http.post(f"/games/{id}/hint")) == (422, "not_your_turn")
    assert refusal(waiting.http.post(f"/games/{undealt}/hint")) == (422, "not_started")
    assert refusal(waiting.http.get(f"/games/{id}/review")) == (409, "game_not_over")
    waiting.resign(id)
    assert refusal(waiting.http.post(f"/games/{id}/hint")) == (422, "game_over")
    for method, route in (("POST", "hint"), ("GET", "review")):
        path = f"/games/{id}/{route}?key={key}"
        assert refusal(stranger.http.request(method, path)) == (404, "game_not_found")
        assert refusal(api.client().request(method, path)) == (401, "no_token")
        assert refusal(waiting.http.request(method, f"/games/x:1/{route}"))[0] == 404
    assert not hints_in(waiting.events(id))


def test_a_review_judges_just_your_own_moves(api):
    player = api.player()
    id = player.finished("pisti", ["bot:easy", "me", "bot:easy", "bot:easy"])["id"]

    found = review(player, id)

    own = [e for e in player.events(id) if e["type"] == "card_played" and e["seat"] == 1]
    assert [(m["version"] + 1, m["move"]["card"]) for m in found["moves"]] == [
        (event["seq"], event["card"]) for event in own
    ]


def test_a_game_called_off_has_an_empty_review(api):
    player = api.player()
    id = player.create()["id"]
    ok(player.send(id, type="call_off"))

    found = review(player, id)

    assert (found["moves"], found["lessons"], found["luck"]) == ([], [], 0)


def test_a_game_played_offline_is_reviewed_once_it_is_uploaded(api):
    player = api.player()
    record = played_offline(5100, "piles", ("Ada", "bot:easy", "bot:easy", "bot:medium"))
    ok(player.http.post("/records", json=record))

    assert len(review(player, record["id"])["moves"]) == 10


def test_a_game_without_hints_gives_none_and_its_record_says_so(api):
    player = api.player()
    game = player.start(hints=False)
    player.await_turn(game)

    refused = player.http.post(f"/games/{game}/hint")
    player.resign(game)

    assert (refused.status_code, refused.json()["code"]) == (422, "no_hints")
    assert player.view(game)["hints"] is False
    assert player.get(f"/games/{game}/record")["events"][0]["hints"] is False
