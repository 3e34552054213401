"""The request that every route receives: Litestar's, with authentication and access to games."""

from typing import Any

from litestar import Request
from litestar.datastructures import Cookie

from deste.api import access, auth, limits
from deste.api.access import seat_in
from deste.api.address import client_address
from deste.api.auth import COOKIE
from deste.api.body import decode_body
from deste.api.services import Services
from deste.domain.state import Game
from deste.errors import Unauthorized
from deste.history import GameHistory
from deste.players.directory import Player

__all__ = ["COOKIE", "ApiRequest", "seat_in"]


class ApiRequest(Request[Any, Any, Any]):
    __slots__ = ()

    @property
    def services(self) -> Services:
        services: Services = self.app.state["services"]
        return services

    @property
    def address(self) -> str:
        return client_address(self.scope)

    @property
    def token(self) -> str | None:
        return auth.token_of(self)

    def cookie_for(self, token: str) -> Cookie:
        return auth.token_cookie(token, secure=self.scope["scheme"] == "https")

    async def body(self) -> bytes:
        return await super().body() or b"{}"

    async def json(self) -> Any:
        """Litestar calls this for the route's `data`."""
        field = self.route_handler.parsed_data_field
        return decode_body(await self.body(), field.annotation if field else Any)

    async def count_request(self) -> None:
        """Counts a request that needs no player. Every route calls this, or asks for the player."""
        await self.services.limits.spend(limits.ADDRESS_REQUESTS, self.address)

    async def player(self, *, fresh: bool = False) -> Player:
        return await auth.authenticate(self.services, self, fresh=fresh)

    async def player_if_known(self) -> Player | None:
        try:
            return await self.player(fresh=True)
        except Unauthorized:
            return None

    async def viewer(self, id: str, key: str | None) -> Player | None:
        return await access.viewer(self.services, self, id, key)

    async def game(self, id: str) -> Game:
        return await access.current_game(self.services, id)

    async def history(self, id: str, key: str | None = None) -> tuple[GameHistory, int | None]:
        """A game that the caller may read, and their seat in it: None for a spectator."""
        player = await self.viewer(id, key)
        history = await self.services.handler.load(id)
        return history, seat_in(history.game, player) if player else None
