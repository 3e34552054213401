"""Bounds the cost of uploads: a record is charged before it is replayed, and a repeat is free."""

import hashlib
import math
from contextlib import suppress

from deste.api.request import ApiRequest
from deste.domain.redact import redact
from deste.domain.view import View
from deste.errors import NotFound
from deste.eventlog import keys
from deste.players.directory import Player
from deste.records.record import Record

_EVENTS_PER_DEAL = 100


async def repeated_or_charged(request: ApiRequest, player: Player, record: Record) -> View | None:
    """The game's view if this very body was stored lately. Otherwise None, or TooMany."""
    services = request.services
    if await services.store.call("EXISTS", await _key(request, player)):
        with suppress(NotFound):
            game = (await services.handler.load(record.id)).game
            return redact(game, game.seat_of(player.ids))
    deals = math.ceil(len(record.events) / _EVENTS_PER_DEAL)
    await services.limits.spend_deals(request.address, player.id, deals)
    return None


async def remember(request: ApiRequest, player: Player) -> None:
    await request.services.store.call("SET", await _key(request, player), 1, "EX", 86_400)


async def _key(request: ApiRequest, player: Player) -> str:
    digest = hashlib.sha256(player.id.encode() + await request.body())
    return keys.unpartitioned("uploaded", digest.hexdigest()[:32])
