"""A request, with who made it and what they may see."""

import ipaddress
from functools import cache, lru_cache
from typing import Any

import msgspec
from litestar import Request
from litestar.datastructures import Cookie

from deste.api import limits
from deste.api.backend import Backend
from deste.errors import Malformed, Unauthorized
from deste.play import no_such_game
from deste.players.directory import Player
from deste.projections import states
from deste.rules.game import Game
from deste.story import Story

COOKIE = "deste_token"
_COOKIE_SECONDS = 400 * 24 * 3600


class Call(Request[Any, Any, Any]):
    __slots__ = ()

    @property
    def backend(self) -> Backend:
        backend: Backend = self.app.state["backend"]
        return backend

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

    async def anyone(self) -> None:
        """Counts a request that needs no player. Every route calls this, or asks for the player."""
        await self.backend.limits.spend(limits.ADDRESS_REQUESTS, self.address)

    async def player(self, *, fresh: bool = False) -> Player:
        await self.anyone()
        if not (token := self.token):
            raise Unauthorized("no_token", "Send a token from POST /players as a Bearer token.")
        player = await self.backend.players.holding(token, fresh=fresh)
        await self.backend.limits.spend(limits.REQUESTS, player.id)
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
        await self.anyone()
        if not await self.backend.shares.opens(id, key):
            raise no_such_game()
        return None

    async def game(self, id: str) -> Game:
        """The projected state while the game is in play, unless it is remembered here."""
        games = self.backend.games
        if not games.remembers(id):
            state = await states.current(games.streams, id)
            if state and not state.game.result:
                return state.game
        return (await games.load(id)).game

    async def story(self, id: str, key: str | None = None) -> tuple[Story, int | None]:
        """A game that the caller may read, and their seat in it: None for a spectator."""
        player = await self.viewer(id, key)
        story = await self.backend.games.load(id)
        return story, seat_in(story.game, player) if player else None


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
