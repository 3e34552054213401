"""The released `Streams.append`, which named the queues itself, and what gave out such streams."""

from collections.abc import Sequence
from typing import Any

from deste import history
from deste.event import Entry
from deste.eventlog import streams
from deste.eventlog.redis.client import RedisClient
from deste.handler import CommandHandler


class Streams(streams.Streams):
    async def append(
        self,
        id: str,
        last: Entry | None,
        entries: Sequence[Entry],
        *,
        milestone: bool = False,
        bot_to_move: bool = False,
        ring: bool = False,
        deadline: streams.Deadline = "keep",
        **options: Any,
    ) -> bool:
        queues = [history.PROJECTOR_QUEUE] * milestone + [history.BOT_QUEUE] * bot_to_move
        options.setdefault("queues", queues)
        if ring:
            options["queue_if_exists"] = history.NOTIFICATION_QUEUE, history.notification_key(id)
        return await super().append(id, last, entries, deadline=deadline, **options)


def game_streams(store: RedisClient) -> Streams:
    return Streams(store, "game", history.GAME_CODEC)


class Games(CommandHandler):
    def __init__(self, store: RedisClient) -> None:
        super().__init__(store)
        self.streams = game_streams(store)
