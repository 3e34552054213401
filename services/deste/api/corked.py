"""Sends a response's head and body in one write. uvicorn makes two, and a write costs."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class Corked(HttpToolsProtocol):
    def connection_made(self, transport: Any) -> None:
        corked: Any = _Transport(transport, self.loop)
        super().connection_made(corked)


class _Transport:
    """Holds a head back until the next write, or for one turn of the loop at most."""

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
