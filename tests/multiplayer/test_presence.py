import pytest

from deste.eventlog import keys
from tests.multiplayer.tables import signal
from tests.support.api import ok
from tests.support.processes import Server

LIVE = {"company": "true", "beat": 1}


def present(frames, seats, watching=0):
    return signal(frames, "presence", lambda it: it == {"seats": seats, "watching": watching})


def test_everybody_sees_who_comes_and_goes_and_no_move_goes_stale(api):
    game, (ayse, baran) = api.table()
    version = ayse.view(game)["version"]
    key = ok(ayse.http.put(f"/games/{game}/share"))["key"]

    with ayse.listen(game, **LIVE) as frames:
        assert signal(frames, "presence") == {"seats": [0], "watching": 0}
        with baran.listen(game, **LIVE) as theirs:
            assert signal(theirs, "presence") == {"seats": [0, 1], "watching": 0}
            with api.holder(None).listen(game, key=key):
                present(frames, [0, 1], watching=1)
            present(frames, [0, 1])
        present(frames, [0])

    assert ayse.view(game)["version"] == version


def test_a_player_stays_connected_while_any_of_their_tabs_is(api):
    game, (ayse, baran) = api.table()

    with baran.listen(game):
        with baran.listen(game, **LIVE) as second:
            present(second, [1])
        with ayse.listen(game, **LIVE) as frames:
            present(frames, [0, 1])


@pytest.mark.slow
def test_presence_spans_processes_and_outlives_one_that_is_killed(tmp_path, server, api, api_of):
    game, (ayse, baran) = api.table()

    with (
        Server(tmp_path, redis_url=server.redis_url, command="api") as other,
        ayse.listen(game, **LIVE) as frames,
    ):
        with api_of(other).holder(baran.token).listen(game, **LIVE) as theirs:
            present(theirs, [0, 1])
            present(frames, [0, 1])
            other.kill()
            present(frames, [0])
        with baran.listen(game):
            present(frames, [0, 1])


def test_a_game_against_the_computer_keeps_no_presence(api, server):
    alone = api.player()
    solo = alone.start()
    shared, (ayse, _) = api.table()

    with alone.listen(solo, **LIVE) as frames, ayse.listen(shared, **LIVE) as theirs:
        signal(frames, "heartbeat")
        present(theirs, [0])
        with server.redis() as redis:
            assert [redis.exists(keys.of("present", it)) for it in (solo, shared)] == [0, 1]
