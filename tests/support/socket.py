"""A table's socket, as a script would use it."""

import json
import uuid
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.processes import TIMEOUT


class Socket:
    """`events` are all that have been read so far."""

    def __init__(self, connection):
        self.connection, self.frames, self.events = connection, [], []

    def read(self):
        self.frames.append(frame := json.loads(self.connection.recv(TIMEOUT)))
        self.events += frame.get("events", ())
        return frame

    def read_until(self, wanted):
        while not wanted(frame := self.read()):
            pass
        return frame

    def read_to_the_end(self):
        while not self.events or self.events[-1]["type"] != "game_ended":
            self.read()
        return self.events

    def send(self, **command):
        """Gives the frame that answers it."""
        command = {"id": uuid.uuid4().hex} | command
        self.connection.send(json.dumps(command))
        return self.read_until(lambda frame: frame.get("answer") == command["id"])

    def closed(self):
        """Reads until the server closes it, and gives the code and reason."""
        with pytest.raises(ConnectionClosed) as ended:
            self.read_until(lambda _: False)
        return ended.value.rcvd.code, ended.value.rcvd.reason


@contextmanager
def open_socket(player, game, headers=None, options=None, **params):
    """`options` are those of websockets' `connect`."""
    url = player.http.base_url.join(f"games/{game}/socket").copy_with(params=params)
    bearer = {"Authorization": f"Bearer {player.token}"} if player.token else {}
    options = {"proxy": None, "close_timeout": 0.1, "ping_interval": None} | (options or {})
    address = str(url).replace("http", "ws", 1)
    with connect(address, additional_headers=bearer | (headers or {}), **options) as connection:
        yield Socket(connection)


def denial(*args, **kwargs):
    """The status and code with which a handshake is refused."""
    with pytest.raises(InvalidStatus) as refused, open_socket(*args, **kwargs):
        pass
    response = refused.value.response
    assert response.headers["content-type"] == "application/problem+json"
    return response.status_code, json.loads(response.body)["code"]
