"""Which game an invitation's code leads to. Codes are never reused, so an old one can say why."""

from deste import codes
from deste.log import keys
from deste.log.store import Store


async def reserve(store: Store, game: str) -> str:
    """The API does this before the game begins, so that joining needs no projector."""
    while True:
        code = codes.new_code()
        if await store.call("SET", keys.loose("invite", code), game, "NX"):
            return code


async def release(store: Store, code: str) -> None:
    await store.call("DEL", keys.loose("invite", code))


async def restore(store: Store, code: str, game: str) -> None:
    await store.call("SET", keys.loose("invite", code), game)


async def game_of(store: Store, code: str) -> str | None:
    found = await store.call("GET", keys.loose("invite", code))
    return found.decode() if found else None
