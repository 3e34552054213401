"""A relay in front of one viewer, which records every byte that the server sends them."""

import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field

import h11


@dataclass
class Answer:
    """`body` is a list of chunks, each with the time at which it was read from the server."""

    path: str
    headers: dict
    body: list = field(default_factory=list)


class Wire:
    def __init__(self, server):
        self._port = server.port
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._door.getsockname()[1]}"
        self._sockets, self._talks = [], []
        self._down = False
        threading.Thread(target=self._admit, daemon=True).start()

    def cut(self):
        """Breaks every connection, and each new one until `mend`."""
        self._down = True
        for open_socket in list(self._sockets):
            _hang_up(open_socket)

    def mend(self):
        self._down = False

    def close(self):
        self.cut()
        _hang_up(self._door)

    def answers(self):
        return [answer for talk in list(self._talks) for answer in _answers(*talk)]

    def _admit(self):
        with suppress(OSError):
            while True:
                near, _ = self._door.accept()
                far = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [near, far]
                self._talks.append(talk := ([], []))
                for way in ((near, far, talk[0]), (far, near, talk[1])):
                    threading.Thread(target=self._relay, args=way, daemon=True).start()

    def _relay(self, source, sink, kept):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while (chunk := source.recv(1 << 16)) and not self._down:
                kept.append((time.time(), chunk))
                sink.sendall(chunk)
        _hang_up(source)
        _hang_up(sink)


def _hang_up(open_socket):
    with suppress(OSError):
        open_socket.shutdown(socket.SHUT_RDWR)
    open_socket.close()


def _answers(sent, received):
    """One connection's answers, parsed by playing both ends of it again."""
    asked, client = h11.Connection(h11.SERVER), h11.Connection(h11.CLIENT)
    chunks = iter(list(received))
    for _, chunk in list(sent):
        asked.receive_data(chunk)
    at = 0
    while isinstance(request := asked.next_event(), h11.Request):
        client.send(request)
        while not isinstance(part := asked.next_event(), h11.EndOfMessage):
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
            elif isinstance(event, h11.Response):
                headers = {name.decode(): value.decode() for name, value in event.headers}
                yield (answer := Answer(request.target.decode(), headers))
            else:
                answer.body.append((at, bytes(event.data)))
        if client.our_state is not h11.DONE:
            return
        asked.send(h11.Response(status_code=204, headers=[]))
        asked.send(h11.EndOfMessage())
        asked.start_next_cycle()
        client.start_next_cycle()
