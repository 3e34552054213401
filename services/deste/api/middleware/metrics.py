"""Counts and times requests, by labels that no client can add to."""

import time
from functools import cache
from typing import Any

from litestar.types import ASGIApp
from prometheus_client import Gauge, Histogram, disable_created_metrics

from deste.api.live.hub import Hub

disable_created_metrics()  # type: ignore[no-untyped-call]

_LATENCY = Histogram(
    "deste_request_seconds",
    "From a request to the start of its answer",
    ["kind", "status"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
_LISTENERS = Gauge("deste_listeners", "Live streams open")
_latency = cache(_LATENCY.labels)


def _observe_command(status: int, seconds: float) -> None:
    _latency("command", status).observe(seconds)


def with_metrics(app: ASGIApp, hub: Hub) -> ASGIApp:
    _LISTENERS.set_function(hub.__len__)

    async def measure(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "websocket":
            scope["state"]["observe_command"] = _observe_command
            await app(scope, receive, send)
            return
        began, path = time.perf_counter(), scope["path"]
        kind = "command" if path.endswith("/commands") else "api" if "/api/" in path else "page"

        def send_timed(message: Any) -> Any:
            if status := message.get("status"):
                _latency(kind, status).observe(time.perf_counter() - began)
            return send(message)

        await app(scope, receive, send_timed)

    return measure
