"""Routes for what people share beside the game: reactions, rematches and head-to-head scores."""

import time
from typing import Literal

from litestar import get, post
from litestar.params import FromPath
from msgspec import Struct
from msgspec.structs import asdict

from deste.api import limits
from deste.api.access import seat_in
from deste.api.consistency import await_projector
from deste.api.new_offer import offer_table
from deste.api.request import ApiRequest
from deste.domain.redact import redact
from deste.domain.view import View
from deste.errors import Conflict, NotFound
from deste.eventlog.pubsub import Signal, publish
from deste.multiplayer import opponents, rematch
from deste.projections.head_to_head import Tally

_FRESH_SECONDS = 3600


class Reaction(Struct):
    reaction: Literal["hello", "well_played", "wow", "oops", "tea", "thanks"]


class Sequel(Struct):
    rematch: rematch.Rematch | None


@post("/games/{id:str}/reactions", summary="Show the table a reaction", status_code=204)
async def react(request: ApiRequest, id: FromPath[str], data: Reaction) -> None:
    player = await request.player()
    seat = seat_in(await request.game(id), player)
    await request.services.limits.spend(limits.REACTIONS, player.id)
    await publish(request.services.store, Signal(id, "reaction", {"seat": seat, **asdict(data)}))


@get("/games/{id:str}/rematch", summary="The rematch of this game, if anybody has asked for one")
async def read_rematch(request: ApiRequest, id: FromPath[str]) -> Sequel:
    history, _ = await request.history(id)
    return Sequel(await rematch.after(request.services.handler.streams, history.game))


@post("/games/{id:str}/rematch", summary="The one new game with the same seats", status_code=200)
async def ask_rematch(request: ApiRequest, id: FromPath[str]) -> View:
    player = await request.player()
    history = await request.services.handler.load(id)
    game = history.game
    seat = seat_in(game, player)
    if game.result is None:
        raise Conflict("game_not_over", "Finish this game first.")
    # The deal shows that everybody cut. Otherwise one person could seat another again and again.
    if game.table is None:
        raise Conflict("never_dealt", "This game was never dealt. Set up a new table.")
    id_after = rematch.id_after(game)
    try:
        sequel = (await request.services.handler.load(id_after)).game
    except NotFound:
        # One for each game just played is no nuisance. One for each old game could be.
        late = time.time() - history.entries[-1].at / 1000 > _FRESH_SECONDS
        sequel = await offer_table(request, player, id_after, game, game.seats, seat, limited=late)
    await publish(request.services.store, Signal(id, rematch.SIGNAL, asdict(rematch.of(sequel))))
    # The host may have freed this player's seat since.
    view = redact(sequel, seat_in(sequel, player))
    return await request.services.signing_key.with_signed_commitment(view)


@get("/games/{id:str}/tally", summary="All finished games between these people, on these sides")
async def read_tally(request: ApiRequest, id: FromPath[str]) -> Tally:
    player = await request.player(fresh=True)
    game = await request.game(id)
    seat = seat_in(game, player)
    await await_projector(request)
    return await opponents.tally_at(request.services.players, player, game, seat)


ROUTES = (react, read_rematch, ask_rematch, read_tally)
