"""One player on one server."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Self
from urllib.parse import quote

from msgspec import Struct

from deste.client.connection import Connection
from deste.client.game import RemoteGame
from deste.errors import Malformed
from deste.players.pasted import invite_in


class _Credentials(Struct):
    token: str


class _Identified(Struct):
    id: str


class Client:
    """A request that fails is sent again for `retry_for` seconds."""

    def __init__(self, url: str, token: str | None = None, *, retry_for: float = 120) -> None:
        self._connection = Connection(url, token, retry_for)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()

    @property
    def token(self) -> str | None:
        """Keep it, to be the same player next time."""
        return self._connection.token

    def sign_up(self, name: str | None = None, *, bot: bool = False) -> None:
        """Becomes a new player. `bot` declares, for good, that a program chooses its moves."""
        self._take_token("/players", {"name": name, "bot": bot})

    def sign_in(self, code: str) -> None:
        """Becomes the player of a link code or recovery key."""
        self._take_token("/devices", {"code": code})

    def create(
        self,
        game: str,
        seats: Sequence[str],
        options: Mapping[str, object] | None = None,
        *,
        clock: int | None = None,
        rated: bool = False,
    ) -> RemoteGame:
        """`seats` has "me" once, and otherwise "open" or `bot:LEVEL`."""
        body = {"game": game, "seats": seats, "options": dict(options or {}), "clock": clock}
        body["rated"] = rated
        once = {"Idempotency-Key": secrets.token_hex(16)}
        return self.game(self._connection.request("POST", "/games", _Identified, body, once).id)

    def join(self, invite: str) -> RemoteGame:
        """Takes the first open seat. `invite` is an invitation's code or link."""
        if not (code := invite_in(invite)):
            raise Malformed("`invite` must be an invitation's code or link.")
        id = self._connection.request("GET", f"/invites/{quote(code)}", _Identified).id
        self._connection.request("POST", f"/games/{id}/join", _Identified, {"invite": code})
        return self.game(id)

    def game(self, id: str) -> RemoteGame:
        """A game in which this player already has a seat."""
        return RemoteGame(self._connection, id)

    def _take_token(self, path: str, body: object) -> None:
        self._connection.token = self._connection.request("POST", path, _Credentials, body).token
