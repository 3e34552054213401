"""Routes for what people share beside the game: reactions, rematches and head-to-head scores."""

from typing import Literal

from litestar import get, post
from litestar.params import FromPath
from msgspec import Struct
from msgspec.structs import asdict

from deste.api import limits
from deste.api.access import seat_in
from deste.api.consistency import await_projector
from deste.api.new_game import open_table
from deste.api.request import ApiRequest
from deste.domain.events import Human, Seat
from deste.domain.redact import redact
from deste.domain.view import View
from deste.errors import Conflict, Gone
from deste.eventlog.pubsub import Signal, publish
from deste.multiplayer import rematch
from deste.projections import head_to_head
from deste.projections.head_to_head import Tally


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
    game = (await request.services.handler.load(id)).game
    seat = seat_in(game, player)
    if game.result is None:
        raise Conflict("game_not_over", "Finish this game first.")
    # The deal shows that everybody cut. Otherwise one person could seat another again and again.
    if game.table is None:
        raise Conflict("never_dealt", "This game was never dealt. Set up a new table.")
    seats = [await _with_current_name(request, it) for it in game.seats]
    history = await open_table(
        request, player, rematch.id_after(game), game.game, seats, game.options, seat, game.clock
    )
    offer = Signal(id, rematch.SIGNAL, asdict(rematch.of(history.game)))
    await publish(request.services.store, offer)
    return await request.services.signing_key.with_signed_commitment(redact(history.game, seat))


@get("/games/{id:str}/tally", summary="All finished games between these people, on these sides")
async def read_tally(request: ApiRequest, id: FromPath[str]) -> Tally:
    player = await request.player()
    game = await request.game(id)
    seat_in(game, player)
    await await_projector(request)
    people = {}
    for seat, player_id in game.people.items():
        person = await request.services.players.by_id(player_id)
        people[seat] = person.ids if person else (player_id,)
    return await head_to_head.between(request.services.store, people)


async def _with_current_name(request: ApiRequest, seat: Seat) -> Seat:
    """A person may have changed their name since."""
    if not isinstance(seat, Human):
        return seat
    if person := await request.services.players.by_id(seat.player):
        return Human(person.name, seat.player, person.bot)
    raise Gone("player_erased", "One of this game's players has left the server for good.")


ROUTES = (react, read_rematch, ask_rematch, read_tally)
