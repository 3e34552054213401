"""The framing of server-sent events."""

import msgspec

from deste.api.live.catch_up import Message
from deste.eventlog.pubsub import Signal

MEDIA_TYPE = "text/event-stream"
HEADERS = (
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
)
COMMENT = b": live\n\n"
"""Sent first when there is nothing else, so that the client sees the stream open."""

_encode = msgspec.json.Encoder().encode


def frames(batch: list[Message]) -> bytes:
    """An event has its `seq` as `id`, for Last-Event-ID. A signal has a name instead."""
    chunks = []
    for message in batch:
        if isinstance(message, Signal):
            chunks.append(named_frame(message.name, message.data))
        else:
            chunks.append(b"id: %d\ndata: %b\n\n" % (message.seq, _encode(message)))
    return b"".join(chunks)


def named_frame(name: str, data: object) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (name.encode(), _encode(data))
