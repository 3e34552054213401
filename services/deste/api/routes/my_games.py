"""The route that says live when to list a player's games again."""

from typing import Annotated

from litestar import Response, get
from litestar.params import QueryParameter

from deste.api.live.my_games import MyGamesStream
from deste.api.live.response import LiveResponse
from deste.api.live.sse import MEDIA_TYPE
from deste.api.request import ApiRequest


@get(
    "/me/changes",
    summary="Hear when one of your games with people changes, or you are offered one",
    description=f"With `Accept: {MEDIA_TYPE}`, a `changed` event at once and after each change, "
    "upon which to ask for `/me/games`. Without it, the answer is empty.",
    status_code=204,
)
async def follow_changes(
    request: ApiRequest,
    ignore: Annotated[
        str | None, QueryParameter(max_length=64, description="A game that you follow already.")
    ] = None,
) -> Response[None]:
    player = await request.player()
    if MEDIA_TYPE not in request.headers.get("accept", ""):
        return Response(None, status_code=204)
    token = request.token or ""
    return LiveResponse(MyGamesStream(request.services, player, token, request.address, ignore))


ROUTES = (follow_changes,)
