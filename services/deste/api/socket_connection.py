"""uvicorn's WebSocket connection, with bounds on what a client can make it parse or keep."""

import asyncio
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from deste.api.limits import SOCKET_FRAMES

_NOT_UTF8, _FLOODING, _STALLED = 1007, 1008, 4408
_SLICE_BYTES = 2048
_LINGER_SECONDS = 1


class _Inbox:
    """Stands in for `asyncio.Queue`, which takes 3 KB when empty. It has one reader."""

    __slots__ = ("_waiter", "messages")

    def __init__(self) -> None:
        self.messages: list[Any] = []
        self._waiter: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self.messages

    def put_nowait(self, message: Any) -> None:
        self.messages.append(message)
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def get(self) -> Any:
        while not self.messages:
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        return self.messages.pop(0)


class SocketConnection(WebSocketsSansIOProtocol):
    queue: Any
    _frames_left = 0
    _window_ends = 0.0
    _failed = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.queue = _Inbox()
        super().connection_made(transport)

    def start_keepalive(self) -> None:
        """The handshake is over, and its headers would be a fifth of an idle socket's memory."""
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["headers"] = []
        super().start_keepalive()

    def shutdown(self) -> None:
        """uvicorn would answer a handshake that is under way with 500."""
        if not self.handshake_complete:
            self.transport.write(self.conn.reject(503, "The server is restarting.").serialize())
            self.handshake_complete = self.close_sent = self.disconnected = True
        super().shutdown()

    def data_received(self, data: bytes) -> None:
        """In slices, since one read can hold 40,000 frames, which would hold up every table."""
        for start in range(0, len(data), _SLICE_BYTES):
            if self._failed:
                return
            super().data_received(data[start : start + _SLICE_BYTES])

    def handle_events(self) -> None:
        """Counts pings and fragments too, which the application never sees."""
        if (now := self.loop.time()) >= self._window_ends:
            self._frames_left, self._window_ends = SOCKET_FRAMES.most, now + SOCKET_FRAMES.seconds
        self._frames_left -= len(self.conn.events)
        if self._frames_left >= 0:
            super().handle_events()
        else:
            self._fail(_FLOODING, f"Over {SOCKET_FRAMES.most} frames in {SOCKET_FRAMES.seconds} s.")

    def send_receive_event_to_app(self) -> None:
        """uvicorn would stop and start reading for every message, and log each bad one."""
        data, self.frames = b"".join(self.frames), []
        if self.close_sent:
            return
        try:
            content = (
                {"text": data.decode()} if self.curr_msg_data_type == "text" else {"bytes": data}
            )
        except UnicodeDecodeError:
            self._fail(_NOT_UTF8, "Frames are JSON text in UTF-8.")
            return
        if not (self.queue.empty() or self.read_paused):
            self.read_paused = True
            self.transport.pause_reading()
        self.queue.put_nowait({"type": "websocket.receive", **content})

    def handle_parser_exception(self) -> None:
        """The parser has chosen the code: 1009 for a frame that is too large, or 1002."""
        self._fail(1002, "")

    def keepalive_timeout(self) -> None:
        self._fail(_STALLED, "A ping went unanswered.")

    def send_keepalive_ping(self) -> None:
        """Closing waits for unsent bytes, which a client that has stopped reading never takes."""
        if self.transport.is_closing():
            self.transport.abort()
        elif self.close_sent:
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def _fail(self, code: int, reason: str) -> None:
        """Discards what still arrives for a moment, or a reset could overtake the close code."""
        if self._failed:
            return
        if not self.conn.close_sent:
            self.conn.fail(code, reason)
        if not self.transport.is_closing():
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.transport.resume_reading()
            self.loop.call_soon(self._end_writing)
        self._failed = self.close_sent = self.disconnected = True
        self.read_paused = False
        self.writable.set()
        self.queue.messages.clear()
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        self.close_timer = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)

    def _end_writing(self) -> None:
        """Clients report a close code only once the server's side has ended."""
        if not self.transport.is_closing() and self.transport.can_write_eof():
            self.transport.write_eof()
