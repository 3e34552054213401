"""The route that makes a player and their first game at once, which saves a phone two trips."""

from typing import Annotated

from litestar import Response, post
from msgspec import Meta, Struct

from deste.api.request import ApiRequest
from deste.api.routes.players import Credentials, NewPlayer, new_player
from deste.api.routes.tables import NewGame, start_game
from deste.domain.view import View
from deste.errors import Conflict


class FirstGame(Struct):
    player: Annotated[Credentials, Meta(description="As `POST /players` answers.")]
    game: Annotated[View, Meta(description="As `POST /games` answers. It waits for your cut.")]


@post("/players/first-game", summary="Make a player, and start a game for them", security=[{}])
async def create_first_game(request: ApiRequest, data: NewGame) -> Response[FirstGame]:
    # A page can't see its cookie, which a new player's would replace.
    if request.token:
        raise Conflict("already_a_player", "This request has a token. Use `POST /games`.")
    player, token = await new_player(request, NewPlayer())
    view = await start_game(request, player, data)
    first = FirstGame(Credentials(player.id, player.name, token), view)
    return Response(first, cookies=[request.cookie_for(token)])


ROUTES = (create_first_game,)
