"""Bounds the cost of uploads: a record is charged before it is replayed, and a repeat is free."""

import hashlib
import math
from contextlib import suppress
from functools import partial

from deste.api.limits import Rate
from deste.api.polling import poll
from deste.api.request import ApiRequest
from deste.domain.redact import redact
from deste.domain.view import View
from deste.errors import Busy, Illegal, NotFound
from deste.event import Entry
from deste.eventlog import keys
from deste.players.directory import Player
from deste.records.computer import is_searched
from deste.records.record import Record
from deste.workers import upload_jobs

SEARCHED = Rate("searched_uploads", 120, 3600, label="uploads at `hard` or `expert`")
ADDRESS_SEARCHED = Rate("address_searched_uploads", 3_000, 3600, label="uploads from your network")
WAIT_SECONDS = 25

_EVENTS_PER_DEAL = 100


class _NotTheComputersMove(Illegal):
    def __init__(self, detail: str, seq: int) -> None:
        super().__init__("record_unsound", detail)
        self.seq = seq


async def repeated_or_charged(request: ApiRequest, player: Player, record: Record) -> View | None:
    """The game's view if this very body was stored lately. Otherwise None, or TooMany."""
    services = request.services
    if await services.store.call("EXISTS", await _key(request, player)):
        with suppress(NotFound):
            game = (await services.handler.load(record.id)).game
            return redact(game, game.seat_of(player.ids))
    if await services.store.call("DEL", f"{await _key(request, player)}:paid"):
        return None
    deals = math.ceil(len(record.events) / _EVENTS_PER_DEAL)
    await services.limits.spend_deals(request.address, player.id, deals)
    return None


async def require_searches_repeat(
    request: ApiRequest, player: Player, id: str, entries: list[Entry]
) -> None:
    """Waits for the bots service to make the searched moves again. It goes on after a Busy."""
    if not any(is_searched(entry.event) for entry in entries):
        return
    store, limits = request.services.store, request.services.limits
    events = upload_jobs.encode(entries)
    question = upload_jobs.question_for(id, events)
    if await upload_jobs.read(store, question) is None:
        await limits.spend(SEARCHED, player.id)
        await limits.spend(ADDRESS_SEARCHED, request.address)
        await upload_jobs.ask(store, question, events)
    read = partial(upload_jobs.read, store, question)
    check = await poll(read, lambda it: it and it.done, WAIT_SECONDS)
    if not (check and check.done):
        await store.call("SET", f"{await _key(request, player)}:paid", 1, "EX", 3600)
        raise Busy("upload_waiting", "The game is still being checked. Send it again soon.")
    if check.fault:
        raise _NotTheComputersMove(check.fault, check.seq)


async def remember(request: ApiRequest, player: Player) -> None:
    await request.services.store.call("SET", await _key(request, player), 1, "EX", 86_400)


async def _key(request: ApiRequest, player: Player) -> str:
    digest = hashlib.sha256(player.id.encode() + await request.body())
    return keys.unpartitioned("uploaded", digest.hexdigest()[:32])
