"""The released flags of `Streams.append`, which named the game's queues itself."""

from collections.abc import Callable
from typing import Any


def with_released_flags(append: Callable[..., Any]) -> Callable[..., Any]:
    def call(
        self: Any,
        id: str,
        last: Any,
        entries: Any,
        *,
        milestone: bool = False,
        bot_to_move: bool = False,
        ring: bool = False,
        deadline: Any = "keep",
        **options: Any,
    ) -> Any:
        if milestone or bot_to_move or ring:
            from deste import history

            queues = [history.PROJECTOR_QUEUE] * milestone + [history.BOT_QUEUE] * bot_to_move
            notify = (history.NOTIFICATION_QUEUE, history.notification_key(id)) if ring else None
            options |= {"queues": queues, "queue_if_exists": notify}
        return append(self, id, last, entries, deadline=deadline, **options)

    return call
