"""Routes for the key that lets others watch a game, or read it once it is over."""

from litestar import delete, get, put
from litestar.params import FromPath
from msgspec import Struct

from deste.api import limits, preset_games
from deste.api.access import seat_in
from deste.api.request import ApiRequest
from deste.domain.events import Human
from deste.errors import Conflict


class Share(Struct, omit_defaults=True):
    """`others` counts the working keys that other players have made, if there are any."""

    key: str | None
    others: int = 0


@get("/games/{id:str}/share", summary="Your key to this game, if you have made one")
async def read_share(request: ApiRequest, id: FromPath[str]) -> Share:
    player_id = await _seated_id(request, id)
    return await _share(request, id, player_id, await request.services.shares.key_of(id, player_id))


@put("/games/{id:str}/share", summary="Make a key that lets anyone read this game")
async def share(request: ApiRequest, id: FromPath[str]) -> Share:
    player_id = await _seated_id(request, id)
    if await preset_games.is_todays(request, await request.game(id)):
        raise Conflict("day_not_over", "Today's deal can be shared once the day has ended.")
    await request.services.limits.spend(limits.SHARES, player_id)
    return await _share(request, id, player_id, await request.services.shares.share(id, player_id))


@delete(
    "/games/{id:str}/share", summary="End every key to this game, whoever made it", status_code=200
)
async def take_back(request: ApiRequest, id: FromPath[str]) -> Share:
    await _seated_id(request, id)
    await request.services.shares.revoke_all(id)
    return Share(None)


async def _share(request: ApiRequest, id: str, player_id: str, key: str | None) -> Share:
    return Share(key, len(await request.services.shares.sharers(id) - {player_id}))


async def _seated_id(request: ApiRequest, id: str) -> str:
    """The id under which the caller sits here, which is the same on all their devices."""
    player = await request.player()
    game = await request.game(id)
    seat = game.seats[seat_in(game, player)]
    return seat.player if isinstance(seat, Human) else player.id


ROUTES = (read_share, share, take_back)
