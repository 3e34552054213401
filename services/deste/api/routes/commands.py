"""The route that takes commands."""

from litestar import post
from litestar.params import FromPath

from deste.api.command_bodies import CommandBody
from deste.api.request import ApiRequest, seat_in
from deste.domain.redact import redact
from deste.domain.view import View


@post("/games/{id:str}/commands", summary="Cut, play, skip or resign", status_code=200)
async def send_command(request: ApiRequest, id: FromPath[str], data: CommandBody) -> View:
    return await handle_command(request, id, data)


async def handle_command(request: ApiRequest, id: str, data: CommandBody) -> View:
    player = await request.player()
    history = await request.services.handler.handle(
        id, lambda game: data.request(seat_in(game, player))
    )
    game = history.game
    # Somebody who has just left sees the table as a spectator does.
    return redact(game, game.seat_of(player.ids))


ROUTES = (send_command,)
