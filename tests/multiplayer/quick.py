"""Steps that the tests of quick match share."""

from deste.eventlog import keys
from tests.support.api import ok


def ask(player, game="pisti", **more):
    return ok(player.http.post("/quick-match", json={"game": game} | more))


def waiting(player, game="pisti"):
    return player.get("/quick-match")["games"][game]["waiting"]


def kinds(view):
    return [seat["kind"] for seat in view["seats"]]


def names(view):
    return [seat.get("name") for seat in view["seats"]]


def fall_silent(server, table, player):
    """Dates the player's last request ten seconds back."""
    with server.redis() as redis:
        key = keys.of("waiters", table)
        heard, rest = redis.hget(key, player.id).split(b" ", 1)
        redis.hset(key, player.id, b"%d %b" % (int(heard) - 10_000, rest))
