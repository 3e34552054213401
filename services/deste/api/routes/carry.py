"""The route that gives a game's secret to its only player, to play on without signal."""

from litestar import post
from litestar.params import FromPath
from msgspec import Struct

from deste.api.request import ApiRequest, seat_in
from deste.domain.commands import Carry
from deste.domain.state import Game
from deste.handler import CommandRequest


class Carried(Struct):
    secret: str


@post("/games/{id:str}/carry", summary="Take a game's secret, to play on offline", status_code=200)
async def carry_game(request: ApiRequest, id: FromPath[str]) -> Carried:
    player = await request.player()

    def request_for(game: Game) -> CommandRequest | None:
        seat = seat_in(game, player)
        return None if game.carried else CommandRequest(seat, Carry())

    # The secret leaves only once the log says so, on disk.
    history = await request.services.handler.handle(id, request_for)
    return Carried(history.game.secret)


ROUTES = (carry_game,)
