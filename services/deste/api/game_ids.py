"""Chooses a new game's id, which also decides who of the regulars sits at it."""

from collections.abc import Sequence

from deste.domain import regulars
from deste.domain.events import Seat
from deste.domain.regulars import Regular
from deste.errors import Conflict
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.history import game_streams


async def id_for(
    store: RedisClient, owner: str, key: str | None, seats: Sequence[Seat], regular: Regular | None
) -> str:
    """The same id whenever `owner` repeats the idempotency `key`."""
    id = keys.new_id(owner, key) if key else keys.new_id()
    if regular:
        id = regulars.id_seating(regular, id, seats)
    if key and await game_streams(store).exists(regulars.twin_id(id)):
        detail = "That Idempotency-Key was used for another game. Pick anew."
        raise Conflict("idempotency_key_reused", detail)
    return id
