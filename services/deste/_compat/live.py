"""The released `LiveStream`, whose work is now done by a cursor, a feed and an event stream."""

from dataclasses import dataclass

from litestar.types import Receive, Scope, Send

from deste.api.live.catch_up import Cursor
from deste.api.live.feed import Feed
from deste.api.live.listener import Listener
from deste.api.live.stream import EventStream
from deste.api.services import Services


@dataclass(slots=True)
class LiveStream:
    backend: Services
    game: str
    seat: int | None
    seated_at: int
    after: int
    address: str
    player: str | None
    key: str | None
    beat: int | None
    clock: bool
    company: bool
    counted: bool
    over: bool
    # The released constructor took these too, though they were only its working state.
    _version: int = 0
    _last_at: int | None = None
    _beat_due: bool = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        listener = Listener(self.game, self.seat, counted=self.counted, wants_signals=self.company)
        cursor = Cursor(listener, self.after, self.seated_at, game_over=self.over)
        feed = Feed(self.backend, listener, cursor, self.key, self.beat, self.clock)
        await EventStream(feed, self.address, self.player)(scope, receive, send)
