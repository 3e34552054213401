"""Authentication: from a bearer token or a cookie to a player."""

from typing import Any

from litestar.connection import ASGIConnection
from litestar.datastructures import Cookie

from deste.api import limits
from deste.api.address import client_address
from deste.api.services import Services
from deste.errors import Unauthorized
from deste.players.directory import Player

COOKIE = "deste_token"
_BEARER = "bearer."
_COOKIE_SECONDS = 400 * 24 * 3600

Client = ASGIConnection[Any, Any, Any, Any]
"""An HTTP request or a WebSocket."""


def token_of(client: Client) -> str | None:
    scheme, _, token = client.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    # A browser can set no header on a WebSocket, and an address would end up in logs.
    offered: Any = client.scope.get("subprotocols", ())
    tokens = (it.removeprefix(_BEARER) for it in offered if it.startswith(_BEARER))
    return next(tokens, None) or client.cookies.get(COOKIE)


def token_cookie(token: str, *, secure: bool) -> Cookie:
    return Cookie(COOKIE, "/", token, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")


async def authenticate(services: Services, client: Client, *, fresh: bool = False) -> Player:
    """Counts the request against the address and the player. `fresh` bypasses the cache."""
    await services.limits.spend(limits.ADDRESS_REQUESTS, client_address(client.scope))
    if not (token := token_of(client)):
        raise Unauthorized("no_token", "Send a token from POST /players as a Bearer token.")
    player = await services.players.by_token(token, fresh=fresh)
    await services.limits.spend(limits.REQUESTS, player.id)
    return player
