"""Serves the API on a socket that is already listening."""

import asyncio
import gc
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import uvicorn

from deste.api import limits
from deste.api.app import create_app
from deste.api.connection import Connection
from deste.api.middleware.security import with_security
from deste.api.services import Services
from deste.api.socket_connection import SocketConnection
from deste.ops.metrics import published
from deste.tasks import in_background


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals belong to the command, which has more to stop than this."""
        yield


async def run_api(
    services: Services, listening: socket.socket, stop: asyncio.Event, ready: Callable[[], None]
) -> None:
    """Once `stop` is set, ends the live streams and finishes the requests in flight."""
    app, metrics = with_security(create_app(services)), services.settings.metrics
    if metrics:
        from deste.api.middleware.metrics import with_metrics

        app = with_metrics(app, services.hub)
    server = _Server(
        uvicorn.Config(
            app,
            http=Connection,
            ws=SocketConnection,
            ws_max_size=limits.BODY_BYTES,
            ws_ping_interval=limits.PING_SECONDS,
            ws_ping_timeout=limits.PONG_SECONDS,
            # Frames are small, and a compressor would take more memory than the rest of a listener.
            ws_per_message_deflate=False,
            lifespan="off",
            interface="asgi3",
            log_config=None,
            # Addresses hold invitations and share keys.
            access_log=False,
            server_header=False,
            forwarded_allow_ips=services.settings.trust_proxy,
            backlog=4096,
            # Longer than a proxy keeps an idle connection, so that it never picks a closing one.
            timeout_keep_alive=130,
            timeout_graceful_shutdown=5,
        )
    )

    async def shut_down() -> None:
        await stop.wait()
        server.should_exit = True
        services.hub.close()

    # What is loaded by now is never freed, and a collection that walks it all stalls every move.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    async with published(metrics, services.store), in_background(services.run(), shut_down()):
        ready()
        await server.serve([listening])
