"""uvicorn's HTTP connection, with a bound on a request's head."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from deste.api.limits import HEAD_BYTES


class Connection(HttpToolsProtocol):
    _head_bytes: int | None = None

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def handle_websocket_upgrade(self) -> None:
        """The parser refers back to this object, which would then wait for a full collection."""
        super().handle_websocket_upgrade()
        del self.parser

    def data_received(self, data: bytes) -> None:
        """The parser would keep a head that never ends."""
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > HEAD_BYTES and not self.transport.is_closing():
                self.send_400_response(f"A request's head may be {HEAD_BYTES:,} bytes at most.")
