"""uvicorn's HTTP connection, with a bound on a request's head and one write for each response."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from deste.api.limits import HEAD_BYTES


class Connection(HttpToolsProtocol):
    _head_bytes: int | None = None

    def connection_made(self, transport: Any) -> None:
        corked: Any = _Corked(transport, self.loop)
        super().connection_made(corked)

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        """The parser would keep a head that never ends."""
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > HEAD_BYTES and not self.transport.is_closing():
                self.send_400_response(f"A request's head may be {HEAD_BYTES:,} bytes at most.")


class _Corked:
    """Holds a response's head back until its body, or for one turn of the loop at most."""

    __slots__ = ("_head", "_loop", "_real", "is_closing")

    def __init__(self, real: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._real = real
        self._loop = loop
        self._head = b""
        self.is_closing = real.is_closing

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def write(self, data: bytes) -> None:
        if self._head:
            data, self._head = self._head + data, b""
        elif data.startswith(b"HTTP/1.1 "):
            self._head = data
            self._loop.call_soon(self._flush)
            return
        self._real.write(data)

    def close(self) -> None:
        self._flush()
        self._real.close()

    def _flush(self) -> None:
        if self._head and not self.is_closing():
            self.write(b"")
