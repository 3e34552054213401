"""Takes the queued rings, and tells whoever the table waits for, unless they are connected."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Literal

import msgspec
import structlog
from msgspec import Struct

from deste.domain.events import Human
from deste.domain.state import Game
from deste.domain.timeouts import timeout_seconds
from deste.errors import DesteError, StoreUnavailable
from deste.eventlog.queues import Job, Queue
from deste.handler import CommandHandler
from deste.multiplayer import presence
from deste.players import codes
from deste.players.directory import Players
from deste.players.profile import PushSubscribed
from deste.projections import turn_notifications
from deste.tasks import run_forever
from deste.workers.push.post import post
from deste.workers.push.vapid import Vapid

log = structlog.get_logger()

# Time for somebody who is between two connections, or on the way to a new table, to arrive.
_GRACE_SECONDS = {"playing": 1.5, "cutting": 5.0}
_RETRY_SECONDS = (2, 15)
_LONGEST_TTL = 3 * 24 * 3600
_BATCH = 100
_MOST_IN_HAND = 2000
_THREADS = 16


class Message(Struct):
    """All that a push says. It has no room for a card."""

    type: Literal["your_turn", "your_cut"]
    id: str
    game: str
    others: list[str]
    language: str


class PushSender:
    def __init__(self, handler: CommandHandler, players: Players, vapid: Vapid) -> None:
        self._store = handler.streams.store
        self._handler, self._players, self._vapid = handler, players, vapid
        self._threads = ThreadPoolExecutor(_THREADS, "push")
        self._in_hand: dict[Job, asyncio.Task[None]] = {}

    async def run(self) -> None:
        groups = self._store.servers.partition_groups
        queues = [
            Queue(self._store, turn_notifications.QUEUE, it, abandoned_after=10) for it in groups
        ]
        try:
            await asyncio.gather(
                run_forever("vapid", self._vapid.keys, pause=60),
                *(run_forever("push", partial(self._take, queue)) for queue in queues),
            )
        finally:
            for task in self._in_hand.values():
                task.cancel()
            self._threads.shutdown(wait=False, cancel_futures=True)

    async def _take(self, queue: Queue) -> None:
        while len(self._in_hand) >= _MOST_IN_HAND:
            await asyncio.wait(self._in_hand.values(), return_when=asyncio.FIRST_COMPLETED)
        for job in await queue.take(_BATCH):
            if job not in self._in_hand:
                self._in_hand[job] = asyncio.create_task(self._work(queue, job))

    async def _work(self, queue: Queue, job: Job) -> None:
        """A job that Redis failed stays in the queue, to be reclaimed."""
        try:
            try:
                await self._ring(job.id)
            except StoreUnavailable:
                raise
            except DesteError as error:
                log.error(error.code, game=job.id)
            except Exception:
                log.exception("push_failed", game=job.id)
            await queue.finish([job])
        except StoreUnavailable:
            pass
        finally:
            del self._in_hand[job]

    async def _ring(self, id: str) -> None:
        game = (await self._handler.load(id)).game
        if not _awaited(game):
            return
        await asyncio.sleep(_GRACE_SECONDS[game.status])
        if not (now := await self._unmoved(game)):
            return
        absent = set(_awaited(now)) - set((await presence.read(self._store, [id]))[id].seats)
        wanted = [
            (seat, to)
            for seat in absent
            for to in await self._players.subscriptions(now.people[seat])
        ]
        if await turn_notifications.claim(self._store, id, _turn(now)):
            await asyncio.gather(*(self._send(now, seat, to) for seat, to in wanted))

    async def _send(self, game: Game, seat: int, to: PushSubscribed) -> None:
        others = [it.name for n, it in enumerate(game.seats) if isinstance(it, Human) and n != seat]
        kind: Literal["your_turn", "your_cut"] = "your_turn" if game.table else "your_cut"
        body = msgspec.json.encode(Message(kind, game.id, game.game, others, to.language)).decode()
        topic = codes.fingerprint(to.auth + game.id)[:32]
        ttl = min(timeout_seconds(game) or _LONGEST_TTL, _LONGEST_TTL)
        send = partial(post, to, body, await self._vapid.keys(), topic, ttl)
        for pause in (*_RETRY_SECONDS, None):
            fate, why = await asyncio.get_running_loop().run_in_executor(self._threads, send)
            if fate != "busy" or pause is None:
                break
            await asyncio.sleep(pause)
            if not await self._unmoved(game):
                return
        if fate == "gone":
            await self._players.unsubscribe(game.people[seat], to.endpoint)
        elif fate != "taken":
            log.warning("push_not_taken", game=game.id, service=to.endpoint.split("/")[2], why=why)

    async def _unmoved(self, game: Game) -> Game | None:
        """The game as it is now, if it is still the same turn."""
        now = (await self._handler.load(game.id)).game
        return now if (now.status, now.moves) == (game.status, game.moves) else None


def _awaited(game: Game) -> list[int]:
    if game.status == "cutting":
        return list(game.uncut)
    return [seat for seat in game.people if seat == game.turn]


def _turn(game: Game) -> int:
    """Counts from 1, for the cut."""
    return game.moves + (2 if game.table else 1)
