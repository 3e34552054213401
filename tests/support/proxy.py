"""A bad network between a browser and a test's own server, both on loopback."""

import asyncio
import threading
import time
from contextlib import contextmanager, suppress

from tests.support.processes import free_port

FAULTS = ("drop", "drop answers", "delay", "stall", "stall answers", "portal")
TRANSPORTS = ("socket", "refused", "hanging")

DELAY = 1.2
PORTAL = ("text/html", b"<!doctype html><title>Hotel Wi-Fi</title><h1>Please sign in</h1>")


class Proxy:
    """Passes bytes both ways, and keeps connections alive as the browser and server do.

    | drop          | Requests never arrive, and connections are reset                     |
    | drop answers  | Requests arrive, and the connection is reset instead of answering    |
    | delay         | Everything is late                                                   |
    | stall         | Connections, idle ones too, go silent for good, and are never closed |
    | stall answers | The same, but requests still arrive                                  |
    | portal        | Every request gets a sign-in page with status 200                    |

    `files` maps a path to a media type and a body that the proxy serves itself. `transport` is
    what becomes of a WebSocket: `socket` carries it, `refused` answers 403, and `hanging` nothing.
    `posted` counts the commands that came as requests, and `delivered` has the time of each write
    to the browser.
    """

    def __init__(self, server, transport="socket"):
        self.transport = transport
        self._upstream = server.port
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.fault = None
        self.files = {}
        self.posted, self.delivered = 0, []
        self._connections = set()
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self):
        self._thread.start()
        assert self._ready.wait(30)
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def begin(self, fault):
        assert fault is None or fault in FAULTS

        async def change():
            self.fault = fault
            for connection in list(self._connections):
                connection.apply(fault)

        asyncio.run_coroutine_threadsafe(change(), self._loop).result()

    def heal(self):
        self.begin(None)

    @contextmanager
    def suffering(self, fault):
        self.begin(fault)
        yield
        self.heal()

    @property
    def streams(self):
        """How many event streams and sockets are open."""
        return sum(connection.streaming for connection in list(self._connections))

    @property
    def sockets(self):
        """How many sockets have carried two heartbeats, and can carry more."""
        return sum(it.beats > 1 and not it.drops_answers for it in list(self._connections))

    async def _serve(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        listening = await asyncio.start_server(self._relay, "127.0.0.1", self.port)
        self._ready.set()
        await self._stop.wait()
        listening.close()
        for connection in list(self._connections):
            connection.reset()

    async def _relay(self, from_browser, to_browser):
        connection = _Connection(self, to_browser)
        self._connections.add(connection)
        with suppress(OSError, asyncio.CancelledError):
            from_server, connection.to_server = await asyncio.open_connection(
                "127.0.0.1", self._upstream
            )
            connection.apply(self.fault)
            answers = asyncio.create_task(connection.answers(from_server))
            await connection.requests(from_browser)
            answers.cancel()
        connection.reset()
        self._connections.discard(connection)


class _Connection:
    def __init__(self, proxy, to_browser):
        self.proxy, self.to_browser, self.to_server = proxy, to_browser, None
        self.drops_requests = self.drops_answers = self.streaming = self.upgraded = False
        self.beats = 0

    def apply(self, fault):
        self.drops_requests |= fault == "stall"
        self.drops_answers |= fault in ("stall", "stall answers")
        if fault == "drop" or (fault == "portal" and self.streaming):
            self.reset()

    def reset(self):
        for writer in filter(None, (self.to_browser, self.to_server)):
            writer.transport.abort()

    async def requests(self, reader):
        while chunk := await reader.read(1 << 16):
            if self.drops_requests:
                continue
            path = chunk.partition(b" ")[2].partition(b" ")[0].partition(b"?")[0].decode("latin-1")
            own = PORTAL if self.proxy.fault == "portal" else self.proxy.files.get(path)
            if own:
                head = f"HTTP/1.1 200 OK\r\nContent-Type: {own[0]}\r\nContent-Length: {len(own[1])}"
                self.to_browser.write(f"{head}\r\nConnection: close\r\n\r\n".encode() + own[1])
                self.drops_requests = True
                continue
            self.upgraded |= b"Upgrade: websocket" in chunk
            if self.upgraded and self.proxy.transport != "socket":
                if self.proxy.transport == "refused":
                    self.to_browser.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
                self.drops_requests = True
                continue
            self.streaming |= self.upgraded or b"text/event-stream" in chunk
            self.proxy.posted += path.endswith("/commands")
            if self.proxy.fault == "delay":
                await asyncio.sleep(DELAY)
            self.to_server.write(chunk)

    async def answers(self, reader):
        with suppress(OSError):
            while (chunk := await reader.read(1 << 16)) and self.proxy.fault != "drop answers":
                if self.proxy.fault == "delay":
                    await asyncio.sleep(DELAY)
                if not self.drops_answers:
                    self.proxy.delivered.append(time.monotonic())
                    self.beats += self.upgraded and b'"heartbeat"' in chunk
                    self.to_browser.write(chunk)
        if not self.drops_answers:
            self.to_browser.close()
