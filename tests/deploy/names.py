"""A name server on loopback that stands in for Docker's: one name, with a list of addresses."""

import socket
import socketserver
import struct
import threading
from contextlib import contextmanager

_A = b"\x00\x01"


@contextmanager
def name_server(addresses):
    """Yields its port. `addresses()` gives those of the moment."""

    class Answer(socketserver.BaseRequestHandler):
        def handle(self):
            query, connection = self.request
            question = query[12 : query.index(0, 12) + 5]
            found = addresses() if question[-4:-2] == _A else []
            head = query[:2] + struct.pack("!5H", 0x8580, 1, len(found), 0, 0)
            record = struct.pack("!3HIH", 0xC00C, 1, 1, 0, 4)
            records = b"".join(record + socket.inet_aton(address) for address in found)
            connection.sendto(head + question + records, self.client_address)

    with socketserver.UDPServer(("127.0.0.1", 0), Answer) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
