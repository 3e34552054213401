"""What the routes of one API process work with."""

import asyncio
from functools import partial

from deste.api.hub import Hub
from deste.api.limits import Limits
from deste.forever import forever
from deste.log import deadlines, news
from deste.log.store import Store
from deste.play import Games
from deste.players.directory import Players
from deste.push.ringer import Ringer
from deste.push.vapid import Vapid
from deste.settings import Settings
from deste.sharing import Shares


class Backend:
    def __init__(self, store: Store, settings: Settings, games: Games | None = None) -> None:
        self.store = store
        self.settings = settings
        self.games = games or Games(store)
        self.players = Players(store)
        self.shares = Shares(store)
        self.limits = Limits(store, enforced=settings.rate_limit)
        self.hub = Hub(self.games, self.players)
        self.vapid = Vapid(store)

    async def run(self) -> None:
        await asyncio.gather(
            news.follow(self.store, self.hub),
            forever("presence", self.hub.usher.step),
            Ringer(self.games, self.players, self.vapid).run(),
            forever("clock", partial(deadlines.tick, self.store), deadlines.TICK_SECONDS),
            forever("limits", self.limits.show_alive, pause=5),
        )
