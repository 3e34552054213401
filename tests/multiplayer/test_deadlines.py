import time

import pytest

from deste.eventlog import keys
from tests.multiplayer.tables import ended, run_out, seat, signal
from tests.support.api import ok
from tests.support.processes import Server, Service, until


def plays(player, game):
    return [it for it in player.events(game) if it["type"] == "card_played"]


def left_ms(player, game):
    with player.listen(game, beat=1) as frames:
        return signal(frames, "clock")["left_ms"]


def test_an_untimed_game_against_the_computer_has_no_deadline(api, server):
    game = seat(api.player(), "easy")

    with server.redis() as redis:
        assert redis.zscore(keys.shared("deadlines", game), game) is None


def test_the_computer_moves_for_somebody_out_of_time_and_they_take_over_again(api, server):
    game, players = api.table(clock=600)
    turn = players[0].view(game)["turn"]
    late, other = players[turn], players[1 - turn]

    assert run_out(server, game) == pytest.approx(600, abs=60)
    other.move(other.await_turn(game))
    late.move(late.await_turn(game))

    moves = [(it["seat"], "engine" in it) for it in plays(other, game)]
    assert moves == [(turn, True), (1 - turn, False), (turn, False)]
    late.resign(game)
    record = other.get(f"/games/{game}/record")
    assert [it["seat"] for it in record["events"] if "engine" in it] == [turn]


def test_every_move_resets_the_clock(api, server):
    game, players = api.table(clock=600)
    mover = players[players[0].view(game)["turn"]]
    with server.redis() as redis:
        redis.zincrby(keys.shared("deadlines", game), -400_000, game)
    assert left_ms(mover, game) <= 200_000

    mover.move(mover.view(game))

    assert left_ms(mover, game) > 500_000


@pytest.mark.parametrize(("clock", "timeout"), [(None, 24 * 3600), (5, 120)])
def test_somebody_who_never_cuts_cannot_hold_the_table(api, server, clock, timeout):
    host, guest = api.player(), api.player()
    view = host.create("pisti", ["me", "open"], clock=clock)
    game = ok(guest.join(view))["id"]
    host.cut(game)

    assert run_out(server, game) == pytest.approx(timeout, abs=60)

    called_off, last = ended(host, game)
    assert (called_off["seat"], called_off["reason"], last["reason"]) == (1, "no_cut", "called_off")
    assert [it.get("/me")["stats"]["pisti"]["played"] for it in (host, guest)] == [0, 0]


def test_a_deadline_survives_a_restart_and_the_outage_is_not_charged(tmp_path, own_redis, api_of):
    with Server(tmp_path, redis_url=own_redis.url, command="api") as server:
        api = api_of(server)
        player = api.player()
        game = seat(player, api.player(), clock=600)
        with own_redis.client() as redis:
            until(lambda: redis.exists(keys.shared("uptime", game)))
        began = time.monotonic()
        before = left_ms(player, game)
        server.kill()
        own_redis.kill()
        own_redis.start()
        # An outage of a day, as Redis sees it.
        with own_redis.client() as redis:
            redis.hincrby(keys.shared("uptime", game), "at", -24 * 3600 * 1000)
        with Service("bots", tmp_path, own_redis.url):
            server.start()
            charged = before - left_ms(player, game)

            assert 0 <= charged <= (time.monotonic() - began) * 1000 + 1500
            assert plays(player, game) == []
            with own_redis.client() as redis:
                redis.zincrby(keys.shared("deadlines", game), 1000 - left_ms(player, game), game)
            assert "engine" in until(lambda: plays(player, game))[0]
