"""People who stop playing: missed turns, coming back, and claims."""

import asyncio
import copy

import pytest

from deste.domain.commands import ComputerMove, Play
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.handler import CommandHandler, CommandRequest
from deste.records.verify import verify_document
from tests.multiplayer.leaving import leave, miss_turn, play_up_to
from tests.multiplayer.tables import at_once, ended, seat
from tests.support.api import ok, refusal
from tests.support.processes import until

CLOCK = 600
THREE_DAYS = 3 * 24 * 3600
TOO_EARLY = (422, "cannot_claim")


def totals(player):
    stats = player.get("/me")["stats"]["pisti"]
    return stats["played"], stats["won"], stats["lost"], stats["streak"]


def listed(player, game):
    return next(it for it in player.get("/me/games")["games"] if it["id"] == game)


def moves_for(player, game, seat):
    return [it for it in player.events(game) if "engine" in it and it["seat"] == seat]


def four(api, **settings):
    """Seat 3 has a streak of one to lose."""
    players = [api.player() for _ in range(4)]
    players[0].resign(seat(players[3], players[0]))
    return seat(*players, **settings), players


def test_after_two_missed_turns_the_computer_moves_at_once_and_the_game_may_be_claimed(api, server):
    game, players = api.table(clock=CLOCK)
    stayer, leaver = players
    miss_turn(server, game, players, 1)
    assert refusal(stayer.send(game, type="claim")) == TOO_EARLY
    _, seconds = miss_turn(server, game, players, 1)
    assert seconds == pytest.approx(CLOCK, abs=60)

    with leaver.listen(game, beat=1) as frames:
        next(frames)
        stayer.move(stayer.await_turn(game))
        assert stayer.await_turn(game)["away"] == [1]
    assert refusal(leaver.send(game, type="claim")) == TOO_EARLY
    result = ok(stayer.send(game, type="claim"))["result"]

    assert (result["winner"], result["reason"]) == (0, "claimed")
    assert [totals(it) for it in players] == [(1, 1, 0, 1), (1, 0, 1, 0)]
    assert stayer.get(f"/games/{game}/tally")["wins"] == [1, 0]
    row = listed(leaver, game)
    assert (row["outcome"], row["away"], row["played_for"]) == ("lost", [1], [0, 3])


def test_missed_turns_count_only_in_a_row(api, server):
    game, players = api.table(clock=CLOCK)
    miss_turn(server, game, players, 1)
    players[1].move(play_up_to(game, players, 1))

    miss_turn(server, game, players, 1)

    assert "away" not in players[0].view(game)


def test_a_turn_missed_under_the_first_release_does_not_count(api, server):
    game, players = api.table(clock=CLOCK)
    card = play_up_to(game, players, 1)["hand"][0]

    async def time_out_as_then():
        store = await RedisClient.open(server.redis_url)
        request = CommandRequest(1, ComputerMove(Play(card), "thumb-1"))
        await CommandHandler(store).handle(game, lambda _: request)
        await store.close()

    asyncio.run(time_out_as_then())

    miss_turn(server, game, players, 1)
    assert "away" not in players[0].view(game)
    miss_turn(server, game, players, 1)
    assert players[0].view(game)["away"] == [1]


@pytest.mark.parametrize("how", ["says so", "tries a move"])
def test_somebody_who_is_back_has_two_whole_turns_again(api, server, how):
    game, players = api.table(clock=CLOCK)
    stayer, leaver = players
    stale = leave(server, game, players, 1)
    seen = stayer.await_turn(game)

    if how == "says so":
        ok(leaver.send(game, type="back"))
    else:
        tried = leaver.send(game, version=stale["version"], **stale["legal"][0])
        assert refusal(tried) == (409, "stale_version")

    assert "away" not in stayer.view(game)
    assert ok(leaver.send(game, type="back"))["version"] == seen["version"] + 1
    assert refusal(stayer.send(game, type="claim")) == TOO_EARLY
    move = {"id": "twice", "version": seen["version"], **seen["legal"][0]}
    for _ in range(2):
        ok(stayer.http.post(f"/games/{game}/commands", json=move))
    _, seconds = miss_turn(server, game, players, 1)
    assert seconds == pytest.approx(CLOCK, abs=60)
    assert "away" not in stayer.view(game)


def test_with_no_clock_a_game_may_be_claimed_after_three_days_until_a_move_is_made(api, server):
    game, players = api.table()
    stayer, leaver = players
    play_up_to(game, players, 1)
    assert refusal(stayer.send(game, type="claim")) == TOO_EARLY

    seen, seconds = miss_turn(server, game, players, 1)

    assert seconds == pytest.approx(THREE_DAYS, abs=60)
    assert ok(leaver.send(game, type="back"))["away"] == [1]
    assert stayer.get(f"/games/{game}/deadline") == {"left_ms": None}
    leaver.move(seen)
    assert refusal(stayer.send(game, type="claim")) == TOO_EARLY
    leave(server, game, players, 1)
    assert ok(stayer.send(game, type="claim"))["result"]["reason"] == "claimed"
    assert moves_for(stayer, game, 1) == []


@pytest.mark.parametrize("how", ["claims", "opens the table"])
def test_the_three_days_of_a_game_from_the_first_release_begin_when_somebody(api, server, how):
    game, players = api.table()
    play_up_to(game, players, 1)
    with server.redis() as redis:
        redis.zrem(keys.shared("deadlines", game), game)

    if how == "claims":
        assert refusal(players[0].send(game, type="claim")) == TOO_EARLY
    else:
        with players[0].listen(game, beat=1) as frames:
            next(frames)

    assert miss_turn(server, game, players, 1)[1] == pytest.approx(THREE_DAYS, abs=60)


def test_a_claim_that_races_a_move_has_one_outcome_and_both_are_told(api, server):
    tables = [api.table() for _ in range(4)]
    for game, (stayer, leaver) in tables:
        seen = leave(server, game, (stayer, leaver), 1)

        claim, move = at_once(
            lambda: stayer.send(game, type="claim"),  # noqa: B023
            lambda: leaver.send(game, version=seen["version"], **seen["legal"][0]),  # noqa: B023
        )

        if stayer.view(game)["result"]:
            assert (claim.status_code, refusal(move)) == (200, (409, "stale_version"))
        else:
            assert (refusal(claim), move.status_code) == (TOO_EARLY, 200)


@pytest.mark.parametrize("ending", ["claim", "erasure", "resignation with no clock"])
def test_a_game_lost_through_a_partner_counts_for_nothing_for_the_one_who_stayed(
    api, server, ending
):
    game, players = four(api, clock=CLOCK if ending == "claim" else None)
    if ending == "erasure":
        assert players[1].http.delete("/me").status_code == 204
    else:
        leave(server, game, players, 1)
        assert refusal(players[3].send(game, type="claim")) == TOO_EARLY
        ok(players[0].send(game, type="claim")) if ending == "claim" else players[3].resign(game)
        assert totals(players[1]) == (1, 0, 1, 0)
    ended(players[0], game)

    assert totals(players[3]) == (1, 1, 0, 1)
    assert listed(players[3], game)["outcome"] is None
    assert totals(players[2]) == (1, 1, 0, 1)
    assert players[3].get(f"/games/{game}/tally") == {"wins": [0, 0], "drawn": 0}
    assert players[2].get(f"/games/{game}/tally") == {"wins": [1, 0], "drawn": 0}
    # Seat 3 has one earlier win, against seat 0.
    for at, met in {2: {0: (True, 0), 3: (False, 1)}, 3: {0: (False, 1), 2: (False, 0)}}.items():
        people = players[at].get("/me/opponents")["opponents"]
        assert {it["seat"]: (it["partner"], it["won"]) for it in people if it["seat"] != 1} == met


def test_resigning_while_the_computer_plays_for_a_partner_is_a_loss(api, server):
    game, players = four(api, clock=CLOCK)
    leave(server, game, players, 1)

    players[3].resign(game)

    assert totals(players[3]) == (2, 1, 1, 0)


@pytest.mark.parametrize("other", ["a person", "easy"])
def test_a_game_that_everybody_leaves_is_played_out(api, server, other):
    players = [api.player(), api.player() if other == "a person" else other]
    game = seat(*players, clock=CLOCK)
    if other == "a person":
        leave(server, game, players, 1)
    miss_turn(server, game, players, 0)
    play_up_to(game, players, 0)

    with server.redis() as redis:
        redis.zadd(keys.shared("deadlines", game), {game: 0}, xx=True)

    assert until(lambda: players[0].view(game)["result"])["reason"] == "played"
    assert listed(players[0], game)["played_for"][0] == len(moves_for(players[0], game, 0)) > 20
    assert players[0].get(f"/games/{game}/deadline") == {"left_ms": None}


def test_a_record_proves_a_claim_only_as_far_as_its_events_go(api, server):
    game, players = api.table(clock=CLOCK)
    leave(server, game, players, 1)
    ok(players[0].send(game, type="claim"))
    record = players[0].get(f"/games/{game}/record")

    report = verify_document(record)

    assert report.verdict == "sound"
    assert [it.code for it in report.not_checked] == ["absence"]
    del record["signature"]
    own_move, wrong_side = copy.deepcopy(record), copy.deepcopy(record)
    del next(it for it in own_move["events"] if "engine" in it)["engine"]
    next(it for it in wrong_side["events"] if it["type"] == "game_claimed")["seat"] = 1
    assert "without having missed" in verify_document(own_move).fault.detail
    assert "away yourself" in verify_document(wrong_side).fault.detail


@pytest.mark.parametrize("clock", [None, CLOCK])
def test_days_for_which_the_server_was_down_count_against_nobody(api, server, clock):
    game, players = api.table(clock=clock)
    if clock:
        miss_turn(server, game, players, 1)
    seen = play_up_to(game, players, 1)
    uptime = keys.shared("uptime", game)

    with server.redis() as redis:
        until(lambda: redis.exists(uptime))
        # The last tick was four days ago.
        last = redis.hincrby(uptime, "at", -4 * 24 * 3600 * 1000)
        until(lambda: int(redis.hget(uptime, "at")) > last)

    left = players[0].get(f"/games/{game}/deadline")["left_ms"] / 1000
    assert left == pytest.approx(clock or THREE_DAYS, abs=60)
    assert players[1].view(game) == seen
    assert refusal(players[0].send(game, type="claim")) == TOO_EARLY
