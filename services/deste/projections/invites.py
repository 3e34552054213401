"""Which game an invitation's code leads to. Codes are never reused, so an old one can say why."""

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.players import codes
from deste.projections.change import Change
from deste.projections.projection import Projection
from deste.projections.snapshots import Snapshot


class Invites(Projection):
    async def apply(self, store: RedisClient, change: Change) -> None:
        game = change.after.game
        if game.invite and change.seats_or_result_changed:
            await restore(store, game.invite, game.id)

    async def check(self, store: RedisClient, snapshot: Snapshot) -> list[str]:
        game = snapshot.game
        if game.invite and await game_of(store, game.invite) != game.id:
            return ["Its invitation doesn't lead to it."]
        return []


async def reserve(store: RedisClient, game: str) -> str:
    """The API does this before the game begins, so that joining needs no projector."""
    while True:
        code = codes.new_code()
        if await store.call("SET", keys.unpartitioned("invite", code), game, "NX"):
            return code


async def release(store: RedisClient, code: str) -> None:
    await store.call("DEL", keys.unpartitioned("invite", code))


async def restore(store: RedisClient, code: str, game: str) -> None:
    await store.call("SET", keys.unpartitioned("invite", code), game)


async def game_of(store: RedisClient, code: str) -> str | None:
    found = await store.call("GET", keys.unpartitioned("invite", code))
    return found.decode() if found else None
