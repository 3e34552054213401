"""Sockets that misbehave. The shared server also fails the run if one causes a traceback."""

import asyncio
import json
import socket as sockets
from contextlib import suppress

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

from deste.api.socket_connection import SocketConnection
from tests.support.socket import open_socket

REPEAT = json.dumps({"id": "c", "type": "cut", "entropy": "a"}).encode()


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


SENT = {
    "binary": (frame(Opcode.BINARY, REPEAT), 1003),
    "not JSON": (frame(Opcode.TEXT, b"hello"), 1007),
    "empty": (frame(Opcode.TEXT), 1007),
    "no id": (frame(Opcode.TEXT, b'{"type": "resign"}'), 1007),
    "a long id": (frame(Opcode.TEXT, b'{"type": "resign", "id": "%b"}' % (b"x" * 65)), 1007),
    "deeply nested": (frame(Opcode.TEXT, b'{"a":' + b"[" * 16_000), 1007),
    "not UTF-8": (frame(Opcode.TEXT, b"\xff") + frame(Opcode.PING), 1007),
    "not a frame": (b"GET / HTTP/1.1\r\n\r\n", 1002),
    "huge": (frame(Opcode.TEXT, b" " * 4_000_000), 1009),
    "huge in pieces": (
        frame(Opcode.TEXT, fin=False) + frame(Opcode.CONT, b" " * 9_000, fin=False) * 2,
        1009,
    ),
    "a flood of commands": (frame(Opcode.TEXT, REPEAT) * 20_000, 1008),
    "a flood of pings": (frame(Opcode.PING) * 200_000, 1008),
    "endless empty pieces": (
        frame(Opcode.TEXT, fin=False) + frame(Opcode.CONT, fin=False) * 200_000,
        1008,
    ),
}


def test_bad_frames_get_their_close_codes_and_another_table_plays_on(api):
    me, bystander = api.player(), api.player()
    game, other = me.create()["id"], bystander.create()["id"]

    with open_socket(bystander, other) as calm:
        for name, (sent, code) in SENT.items():
            with open_socket(me, game) as socket:
                socket.read()
                # The close may come, and be answered, before all of it is sent.
                with suppress(OSError):
                    socket.connection.socket.sendall(sent)

                assert "problem" not in calm.send(**json.loads(REPEAT))
                assert socket.closed()[0] == code, name
    assert not me.view(game)["result"]


HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.mark.parametrize("sends", [False, True])
def test_a_client_that_stalls_is_dropped_with_little_kept_for_it(sends):
    """On a pair of sockets, so that the pings can be quick."""
    buffered = [0]

    async def stall(ours):
        ended = asyncio.Event()

        async def app(scope, receive, send):
            await receive()
            await send({"type": "websocket.accept"})
            try:
                while sends:
                    await send({"type": "websocket.send", "text": "x" * 1000})
                    buffered.append(transport.get_write_buffer_size())
                await receive()
            finally:
                ended.set()

        config = uvicorn.Config(app, ws_ping_interval=0.05, ws_ping_timeout=0.05, log_config=None)
        state = ServerState()
        transport, _ = await asyncio.get_running_loop().connect_accepted_socket(
            lambda: SocketConnection(config, state, {}), ours
        )
        async with asyncio.timeout(20):
            await ended.wait()
            while state.connections:  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    ours, theirs = sockets.socketpair()
    with theirs:
        theirs.sendall(HANDSHAKE)
        asyncio.run(stall(ours))

        assert max(buffered) < 70_000
        if not sends:
            assert theirs.recv(1000).endswith((4408).to_bytes(2) + b"A ping went unanswered.")
