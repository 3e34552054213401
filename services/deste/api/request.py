"""A request, with who made it and what they may see."""

import ipaddress
from functools import cache, lru_cache
from typing import Any

import msgspec
from litestar import Request
from litestar.datastructures import Cookie

from deste.api import limits
from deste.api.services import Services
from deste.domain.state import Game
from deste.errors import Malformed, Unauthorized
from deste.handler import no_such_game
from deste.history import GameHistory
from deste.players.directory import Player
from deste.projections import snapshots

COOKIE = "deste_token"
_COOKIE_SECONDS = 400 * 24 * 3600


class ApiRequest(Request[Any, Any, Any]):
    __slots__ = ()

    @property
    def services(self) -> Services:
        services: Services = self.app.state["services"]
        return services

    @property
    def address(self) -> str:
        client = self.scope.get("client")
        return _network_of(client[0]) if client else "unknown"

    @property
    def token(self) -> str | None:
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else self.cookies.get(COOKIE)

    def cookie_for(self, token: str) -> Cookie:
        secure = self.scope["scheme"] == "https"
        return Cookie(
            COOKIE, "/", token, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax"
        )

    async def body(self) -> bytes:
        return await super().body() or b"{}"

    async def json(self) -> Any:
        """The route's `data`, decoded strictly: Litestar alone would take "7" for 7."""
        field = self.route_handler.parsed_data_field
        return decoded(await self.body(), field.annotation if field else Any)

    async def count_request(self) -> None:
        """Counts a request that needs no player. Every route calls this, or asks for the player."""
        await self.services.limits.spend(limits.ADDRESS_REQUESTS, self.address)

    async def player(self, *, fresh: bool = False) -> Player:
        await self.count_request()
        if not (token := self.token):
            raise Unauthorized("no_token", "Send a token from POST /players as a Bearer token.")
        player = await self.services.players.holding(token, fresh=fresh)
        await self.services.limits.spend(limits.REQUESTS, player.id)
        return player

    async def player_if_known(self) -> Player | None:
        try:
            return await self.player(fresh=True)
        except Unauthorized:
            return None

    async def viewer(self, id: str, key: str | None) -> Player | None:
        """Who asks to read a game: a player, or None for the holder of a good key."""
        if key is None:
            return await self.player()
        await self.count_request()
        if not await self.services.shares.opens(id, key):
            raise no_such_game()
        return None

    async def game(self, id: str) -> Game:
        """The projected state while the game is in play, unless it is remembered here."""
        handler = self.services.handler
        if not handler.is_cached(id):
            state = await snapshots.current(handler.streams, id)
            if state and not state.game.result:
                return state.game
        return (await handler.load(id)).game

    async def history(self, id: str, key: str | None = None) -> tuple[GameHistory, int | None]:
        """A game that the caller may read, and their seat in it: None for a spectator."""
        player = await self.viewer(id, key)
        history = await self.services.handler.load(id)
        return history, seat_in(history.game, player) if player else None


def seat_in(game: Game, player: Player) -> int:
    seat = game.seat_of(player.ids)
    if seat is None:
        raise no_such_game()
    return seat


def decoded(body: bytes, shape: Any) -> Any:
    try:
        return _decoder(shape).decode(body)
    except msgspec.ValidationError as error:
        raise Malformed(f"The body doesn't fit: {error}") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Malformed(f"The body must be JSON in UTF-8: {error}") from error


@cache
def _decoder(body: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(body)


@lru_cache(maxsize=4096)
def _network_of(host: str) -> str:
    """Whoever has one IPv6 address has the whole /64."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
