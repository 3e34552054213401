"""Steps that the multiplayer tests share."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from deste.eventlog import keys
from tests.support.api import ok
from tests.support.processes import until


def at_once(*acts):
    barrier = Barrier(len(acts))

    def run(act):
        barrier.wait()
        return act()

    with ThreadPoolExecutor(len(acts)) as pool:
        return list(pool.map(run, acts))


def seat(*players, game="pisti", **settings):
    """A dealt game among these players, in this order. A level stands for the computer."""
    seats = ["me"] + [f"bot:{it}" if isinstance(it, str) else "open" for it in players[1:]]
    people = [it for it in players if not isinstance(it, str)]
    view = people[0].create(game, seats, **settings)
    for guest in people[1:]:
        ok(guest.join(view))
    for person in people:
        person.cut(view["id"])
    return view["id"]


def signal(frames, name, wanted=lambda _: True):
    """The data of the next named frame that is wanted. Heartbeats keep the wait bounded."""
    for count, frame in enumerate(frames):
        if frame.get("event") == name and wanted(frame["data"]):
            return frame["data"]
        assert count < 200, f"No such {name} frame came"
    raise AssertionError("The stream ended")


def run_out(server, game):
    """Brings a game's deadline forward to now. Gives the seconds that it had left."""
    with server.redis() as redis:
        deadlines = keys.shared("deadlines", game)
        up = int(redis.hget(keys.shared("uptime", game), "total") or 0)
        left = redis.zscore(deadlines, game) - up
        redis.zadd(deadlines, {game: 0}, xx=True)
    return left / 1000


def ended(player, game):
    until(lambda: player.view(game)["result"])
    return player.events(game)[-2:]
