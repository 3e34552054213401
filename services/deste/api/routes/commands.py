"""The route that takes commands."""

from litestar import post
from litestar.params import FromPath

from deste.api.command_bodies import BackCommand, CommandBody, HintCommand
from deste.api.request import ApiRequest, seat_in
from deste.api.services import Services
from deste.domain.absence import can_come_back
from deste.domain.redact import redact
from deste.domain.state import Game
from deste.domain.view import View
from deste.errors import Conflict, Illegal
from deste.handler import CommandRequest
from deste.history import GameHistory
from deste.multiplayer import absence
from deste.players.directory import Player


@post("/games/{id:str}/commands", summary="Cut, move, resign or change a seat", status_code=200)
async def send_command(request: ApiRequest, id: FromPath[str], data: CommandBody) -> View:
    return await handle_command(request, id, data)


async def handle_command(request: ApiRequest, id: str, data: CommandBody) -> View:
    player = await request.player()
    game = (await run_command(request.services, player, id, data)).game
    # Somebody who has just left sees the table as a spectator does.
    return redact(game, game.seat_of(player.ids))


async def run_command(
    services: Services, player: Player, id: str, data: CommandBody
) -> GameHistory:
    """For a request and for a socket alike. Returns once the command's events are on disk."""
    judged: tuple[Game, int] | None = None

    def request_for(game: Game) -> CommandRequest | None:
        nonlocal judged
        seat = seat_in(game, player)
        judged = game, seat
        if isinstance(data, BackCommand) and not (game.result or can_come_back(game, seat)):
            return None
        if isinstance(data, HintCommand) and not game.carried:
            raise Illegal("not_carried", "Only a carried game records its own hints. Ask `/hint`.")
        return data.request(seat)

    try:
        return await services.handler.handle(id, request_for)
    except (Conflict, Illegal):
        if judged:
            await absence.after_refusal(services.handler, *judged, data.command())
        raise


ROUTES = (send_command,)
