"""Types the frames of the socket and the event streams, which no route's signature shows."""

from typing import Any

from deste.api.live import sse

Json = dict[str, Any]

CLIENT_FRAME, STREAM_FRAME = "x-client-frame", "x-frame"
"""OpenAPI 3.1 has no place for either."""
_NOT_SIGNALS = ("events", "answer", "problem", "retry_after")


def describe(document: Json) -> None:
    schemas = document["components"]["schemas"]
    operations = {
        it["operationId"]: it for path in document["paths"].values() for it in path.values()
    }
    socket = operations["open_socket"]
    socket[CLIENT_FRAME] = operations["send_command"]["requestBody"]
    upgraded = socket["responses"].pop("200") | {"description": "Each frame from the server"}
    socket["responses"] = {"101": upgraded} | socket["responses"]

    schemas["StreamFrame"] = _stream_frame(schemas["ServerFrame"]["properties"])
    changed = _named("changed", {"type": "object"}, "Time to list your games again.")
    schemas["ChangeFrame"] = {"description": "One server-sent event.", "oneOf": [changed]}
    operations["read_events"]["responses"]["200"]["content"] |= _stream_of("StreamFrame")
    changes = {"description": "OK", "content": _stream_of("ChangeFrame")}
    operations["follow_changes"]["responses"]["200"] = changes


def _stream_frame(keys: Json) -> Json:
    """The stream has the socket's signals, each under the name that is its key there."""
    event = _named("message", keys["events"]["items"], "An event of the game. `id` is its `seq`.")
    signals = [
        _named(name, {"$ref": it["$ref"]}, it["description"])
        for name, it in keys.items()
        if name not in _NOT_SIGNALS
    ]
    return {
        "description": "One server-sent event, by its name, with JSON `data`. One without a name "
        "is a `message`. Ignore names that you don't know.",
        "oneOf": [event, *signals],
    }


def _named(name: str, data: Json, description: str) -> Json:
    return {
        "title": name,
        "description": description,
        "type": "object",
        "properties": {"event": {"const": name}, "data": data},
        "required": ["event", "data"],
    }


def _stream_of(frame: str) -> Json:
    each = {"$ref": f"#/components/schemas/{frame}"}
    return {sse.MEDIA_TYPE: {"schema": {"type": "string"}, STREAM_FRAME: each}}
