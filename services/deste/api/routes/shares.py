"""Routes for the key that lets others watch a game, or read it once it is over."""

from litestar import delete, get, put
from litestar.params import FromPath
from msgspec import Struct

from deste.api import limits
from deste.api.access import seat_in
from deste.api.request import ApiRequest
from deste.domain.events import Human


class Share(Struct):
    key: str | None


@get("/games/{id:str}/share", summary="Your key to this game, if you have made one")
async def read_share(request: ApiRequest, id: FromPath[str]) -> Share:
    return Share(await request.services.shares.key_of(id, await _seated_id(request, id)))


@put("/games/{id:str}/share", summary="Make a key that lets anyone read this game")
async def share(request: ApiRequest, id: FromPath[str]) -> Share:
    player_id = await _seated_id(request, id)
    await request.services.limits.spend(limits.SHARES, player_id)
    return Share(await request.services.shares.share(id, player_id))


@delete("/games/{id:str}/share", summary="Take your key back", status_code=200)
async def take_back(request: ApiRequest, id: FromPath[str]) -> Share:
    await request.services.shares.revoke(id, await _seated_id(request, id))
    return Share(None)


async def _seated_id(request: ApiRequest, id: str) -> str:
    """The id under which the caller sits here, which is the same on all their devices."""
    player = await request.player()
    game = await request.game(id)
    seat = game.seats[seat_in(game, player)]
    return seat.player if isinstance(seat, Human) else player.id


ROUTES = (read_share, share, take_back)
