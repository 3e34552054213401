"""What the routes of one API process work with."""

import asyncio
from functools import partial

from deste.api.limits import Limits
from deste.api.live.hub import Hub
from deste.api.settings import Settings
from deste.domain.rules import GAMES
from deste.eventlog import deadlines, pubsub
from deste.eventlog.redis.client import RedisClient
from deste.handler import CommandHandler
from deste.multiplayer import online
from deste.multiplayer.quick_match.matchmaker import Matchmaker
from deste.multiplayer.shares import Shares
from deste.ops.status import memory
from deste.players.directory import Players
from deste.records.signing import SigningKey
from deste.tasks import run_forever
from deste.workers.push.sender import PushSender
from deste.workers.push.vapid import Vapid


class Services:
    def __init__(
        self, store: RedisClient, settings: Settings, handler: CommandHandler | None = None
    ) -> None:
        self.store = store
        self.settings = settings
        self.handler = handler or CommandHandler(store)
        self.players = Players(store)
        self.shares = Shares(store)
        self.limits = Limits(store, enforced=settings.rate_limit)
        self.hub = Hub(self.handler, self.players)
        self.matchmakers = {game: Matchmaker(self.handler, self.players, game) for game in GAMES}
        self.vapid = Vapid(store)
        self.signing_key = SigningKey(store)

    async def run(self) -> None:
        await asyncio.gather(
            pubsub.subscribe(self.store, self.hub),
            run_forever("presence", self.hub.presence_tracker.step),
            run_forever("online", self.hub.online_recorder.step, online.RECORD_SECONDS),
            run_forever("memory", partial(memory.sample, self.store), memory.SAMPLE_SECONDS),
            PushSender(self.handler, self.players, self.vapid, self.settings.contact).run(),
            run_forever("clock", partial(deadlines.tick, self.store), deadlines.TICK_SECONDS),
            run_forever("signing_key", self.signing_key.keys, pause=60),
            run_forever("limits", self.limits.heartbeat, pause=5),
        )
