"""Sends queued turn notifications to the players who are to move and are not connected."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Literal

import msgspec
import structlog
from msgspec import Struct

from deste.domain.events import Human
from deste.domain.offers import awaited_cuts, is_offer
from deste.domain.state import Game
from deste.domain.timeouts import timeout_seconds
from deste.errors import DesteError, StoreUnavailable
from deste.handler import CommandHandler
from deste.history import NOTIFICATION_QUEUE
from deste.multiplayer import presence
from deste.players import codes
from deste.players.directory import Players
from deste.players.profile import PushSubscribed
from deste.projections import turn_notifications
from deste.tasks import run_forever
from deste.workers.jobs import run_jobs
from deste.workers.push.post import post
from deste.workers.push.vapid import Vapid

log = structlog.get_logger()

# Time for somebody who is between two connections, or on the way to a new table, to arrive.
_GRACE_SECONDS = {"playing": 1.5, "cutting": 5.0}
_RETRY_SECONDS = (2, 15)
_LONGEST_TTL = 3 * 24 * 3600
_BATCH = 100
_MAX_RUNNING = 2000
_THREADS = 16


class Message(Struct):
    """A notification's payload. It has no field that could hold a card."""

    type: Literal["your_turn", "your_cut"]
    id: str
    game: str
    others: list[str]
    language: str


class PushSender:
    def __init__(
        self, handler: CommandHandler, players: Players, vapid: Vapid, contact: str | None = None
    ) -> None:
        self._contact = contact
        self._store = handler.streams.store
        self._handler, self._players, self._vapid = handler, players, vapid
        self._threads = ThreadPoolExecutor(_THREADS, "push")

    async def run(self) -> None:
        notifications = run_jobs(
            self._store,
            NOTIFICATION_QUEUE,
            self._work,
            loop_name="push",
            batch=_BATCH,
            max_running=_MAX_RUNNING,
            abandoned_after=10,
        )
        try:
            await asyncio.gather(run_forever("vapid", self._vapid.keys, pause=60), notifications)
        finally:
            self._threads.shutdown(wait=False, cancel_futures=True)

    async def _work(self, id: str) -> None:
        """A notification is retried only if Redis failed."""
        try:
            await self._notify(id)
        except StoreUnavailable:
            raise
        except DesteError as error:
            log.error(error.code, game=id)
        except Exception:
            log.exception("push_failed", game=id)

    async def _notify(self, id: str) -> None:
        game = (await self._handler.load(id)).game
        if not _seats_to_act(game):
            return
        await asyncio.sleep(_GRACE_SECONDS[game.status])
        if not (now := await self._if_same_turn(game)):
            return
        absent = set(_seats_to_act(now)) - set((await presence.read(self._store, [id]))[id].seats)
        wanted = [
            (seat, to)
            for seat in absent
            for to in await self._players.subscriptions(now.people[seat])
        ]
        if await turn_notifications.claim(self._store, id, _turn(now)):
            await asyncio.gather(*(self._send(now, seat, to) for seat, to in wanted))

    async def _send(self, game: Game, seat: int, to: PushSubscribed) -> None:
        others = [
            it.label for n, it in enumerate(game.seats) if isinstance(it, Human) and n != seat
        ]
        kind: Literal["your_turn", "your_cut"] = "your_turn" if game.table else "your_cut"
        body = msgspec.json.encode(Message(kind, game.id, game.game, others, to.language)).decode()
        topic = codes.fingerprint(to.auth + game.id)[:32]
        ttl = min(timeout_seconds(game) or _LONGEST_TTL, _LONGEST_TTL)
        send = partial(post, to, body, await self._vapid.keys(), topic, ttl, self._contact)
        for pause in (*_RETRY_SECONDS, None):
            delivery, why = await asyncio.get_running_loop().run_in_executor(self._threads, send)
            if delivery != "busy" or pause is None:
                break
            await asyncio.sleep(pause)
            subscribed = to in await self._players.subscriptions(game.people[seat])
            if not (subscribed and await self._if_same_turn(game)):
                return
        if delivery == "gone":
            await self._players.unsubscribe(game.people[seat], to.endpoint)
        elif delivery != "taken":
            log.warning("push_not_taken", game=game.id, service=to.endpoint.split("/")[2], why=why)

    async def _if_same_turn(self, game: Game) -> Game | None:
        """The game as it is now, if it is still the same turn."""
        now = (await self._handler.load(game.id)).game
        return now if (now.status, now.moves) == (game.status, game.moves) else None


def _seats_to_act(game: Game) -> list[int]:
    if game.status == "cutting":
        return list(awaited_cuts(game))
    return [seat for seat in game.people if seat == game.turn]


def _turn(game: Game) -> int:
    """Counts from 1, for the cut. The host of a timed offer is called in a turn of their own."""
    if game.table:
        return game.moves + 3
    return 2 if game.clock and is_offer(game) and game.uncut == (game.host,) else 1
