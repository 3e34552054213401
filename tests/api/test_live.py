from itertools import islice

import pytest

from tests.support.api import ok, play_together


def until_the_end(frames):
    events = []
    for frame in frames:
        if "id" in frame:
            assert int(frame["id"]) == frame["data"]["seq"]
            events.append(frame["data"])
            if frame["data"]["type"] == "game_ended":
                return events
    raise AssertionError("The stream ended first")


def test_the_live_stream_gives_each_seat_exactly_its_events(api):
    game, players = api.table("piles", 4)

    with players[0].listen(game) as first, players[3].listen(game) as last:
        play_together(game, players)

        assert until_the_end(first) == players[0].events(game)
        assert until_the_end(last) == players[3].events(game)


def test_a_stream_resumes_from_any_point(api):
    me = api.player()
    game = me.finished()["id"]
    events = me.events(game)

    for seen in range(0, len(events), 7):
        assert me.events(game, after=seen) == events[seen:]
        with me.listen(game, after=seen) as frames:
            assert until_the_end(frames) == events[seen:]
        with me.listen(game, {"Last-Event-ID": str(seen)}, after=3) as frames:
            assert until_the_end(frames) == events[seen:]


@pytest.mark.parametrize("after", [0, 1, 500])
def test_a_heartbeat_carries_the_games_version(api, after):
    me = api.player()
    game = me.create()["id"]

    with me.listen(game, after=after, beat=1) as frames:
        beats = list(islice((frame for frame in frames if "id" not in frame), 1))

    assert beats == [{"event": "heartbeat", "data": {"version": 1}}]


def test_a_stream_ends_when_its_seat_is_given_up(api):
    host, guest = api.player(), api.player()
    view = host.create(seats=["me", "open", "open", "bot:easy"])
    ok(guest.join(view))

    with guest.listen(view["id"], after=99) as frames:
        ok(guest.send(view["id"], type="leave"))

        assert [frame for frame in frames if "id" in frame] == []


def test_a_stream_catches_up_with_messages_that_the_server_missed(own_server, api_of):
    game, players = api_of(own_server).table()

    with players[0].listen(game) as frames:
        next(frames)
        own_server.redis().client_kill_filter(_type="pubsub")
        players[1].resign(game)

        assert until_the_end(frames)[-1]["winner"] == 0
