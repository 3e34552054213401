"""A TCP proxy in front of one viewer, which records every byte that the server sends them."""

import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field

import h11
from websockets.frames import Opcode
from websockets.protocol import Protocol, Side


@dataclass
class Response:
    """`body` is a list of chunks, each with the time at which it was read from the server.

    A socket's chunks are its frames' payloads, and its reason for closing.
    """

    path: str
    headers: dict
    body: list = field(default_factory=list)


class RecordingProxy:
    def __init__(self, server):
        self._port = server.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._sockets, self._exchanges = [], []
        self._down = False
        threading.Thread(target=self._accept, daemon=True).start()

    def disconnect(self):
        """Breaks every connection, and each new one until `reconnect`."""
        self._down = True
        for open_socket in list(self._sockets):
            _close(open_socket)

    def reconnect(self):
        self._down = False

    def close(self):
        self.disconnect()
        _close(self._listener)

    def responses(self):
        return [
            response for exchange in list(self._exchanges) for response in _responses(*exchange)
        ]

    def _accept(self):
        with suppress(OSError):
            while True:
                downstream, _ = self._listener.accept()
                upstream = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [downstream, upstream]
                self._exchanges.append(exchange := ([], []))
                for direction in (
                    (downstream, upstream, exchange[0]),
                    (upstream, downstream, exchange[1]),
                ):
                    threading.Thread(target=self._relay, args=direction, daemon=True).start()

    def _relay(self, source, sink, recorded):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while (chunk := source.recv(1 << 16)) and not self._down:
                recorded.append((time.time(), chunk))
                sink.sendall(chunk)
        _close(source)
        _close(sink)


def _close(open_socket):
    with suppress(OSError):
        open_socket.shutdown(socket.SHUT_RDWR)
    open_socket.close()


def _responses(sent, received):
    """One connection's responses, parsed by replaying both directions."""
    server, client = h11.Connection(h11.SERVER), h11.Connection(h11.CLIENT)
    chunks = iter(list(received))
    for _, chunk in list(sent):
        server.receive_data(chunk)
    at = 0
    while isinstance(request := server.next_event(), h11.Request):
        client.send(request)
        while not isinstance(part := server.next_event(), h11.EndOfMessage):
            if part is h11.NEED_DATA:
                return
            client.send(part)
        client.send(part)
        while not isinstance(event := client.next_event(), h11.EndOfMessage):
            if event is h11.NEED_DATA:
                at, chunk = next(chunks, (0, b""))
                if not chunk:
                    return
                client.receive_data(chunk)
            elif isinstance(event, h11.Response | h11.InformationalResponse):
                headers = {name.decode(): value.decode() for name, value in event.headers}
                yield (response := Response(request.target.decode(), headers))
                if event.status_code == 101:
                    response.body += _frames([(at, client.trailing_data[0]), *chunks])
                    return
            else:
                response.body.append((at, bytes(event.data)))
        if client.our_state is not h11.DONE:
            return
        server.send(h11.Response(status_code=204, headers=[]))
        server.send(h11.EndOfMessage())
        server.start_next_cycle()
        client.start_next_cycle()


def _frames(chunks):
    parser = Protocol(Side.CLIENT)
    for at, chunk in chunks:
        parser.receive_data(chunk)
        assert parser.parser_exc is None, parser.parser_exc
        for frame in parser.events_received():
            if frame.opcode is Opcode.PING:
                assert len(frame.data) == 4  # Random bytes, which might spell a card by chance.
            else:
                yield at, bytes(frame.data[2:] if frame.opcode is Opcode.CLOSE else frame.data)
