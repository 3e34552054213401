"""Routes for what people share beside the game: reactions, a rematch and their tally."""

from typing import Literal

from litestar import get, post
from litestar.params import FromPath
from msgspec import Struct
from msgspec.structs import asdict

from deste import rematch
from deste.api import limits
from deste.api.call import Call, seat_in
from deste.api.players import projected
from deste.api.tables import open_table
from deste.errors import Conflict
from deste.log.news import Signal, announce
from deste.projections import tallies
from deste.projections.tallies import Tally
from deste.rules.events import Human, Seat
from deste.rules.sight import see
from deste.rules.view import View


class Reaction(Struct):
    reaction: Literal["hello", "well_played", "wow", "oops", "tea", "thanks"]


class Sequel(Struct):
    rematch: rematch.Rematch | None


@post("/games/{id:str}/reactions", summary="Show the table a reaction", status_code=204)
async def react(request: Call, id: FromPath[str], data: Reaction) -> None:
    player = await request.player()
    seat = seat_in(await request.game(id), player)
    await request.backend.limits.spend(limits.REACTIONS, player.id)
    await announce(request.backend.store, Signal(id, "reaction", {"seat": seat, **asdict(data)}))


@get("/games/{id:str}/rematch", summary="The rematch of this game, if anybody has asked for one")
async def read_rematch(request: Call, id: FromPath[str]) -> Sequel:
    story, _ = await request.story(id)
    return Sequel(await rematch.after(request.backend.games.streams, story.game))


@post("/games/{id:str}/rematch", summary="The one new game with the same seats", status_code=200)
async def ask_rematch(request: Call, id: FromPath[str]) -> View:
    player = await request.player()
    game = (await request.backend.games.load(id)).game
    seat = seat_in(game, player)
    if game.result is None:
        raise Conflict("game_not_over", "Finish this game first.")
    # The deal shows that everybody cut. Otherwise one person could seat another again and again.
    if game.table is None:
        raise Conflict("never_dealt", "This game was never dealt. Set up a new table.")
    seats = [await _as_now(request, sitter) for sitter in game.seats]
    story = await open_table(
        request, player, rematch.id_after(game), game.game, seats, game.options, seat, game.clock
    )
    offer = Signal(id, rematch.SIGNAL, asdict(rematch.of(story.game)))
    await announce(request.backend.store, offer)
    return see(story.game, seat)


@get("/games/{id:str}/tally", summary="All finished games between these people, on these sides")
async def read_tally(request: Call, id: FromPath[str]) -> Tally:
    player = await request.player()
    game = await request.game(id)
    seat_in(game, player)
    await projected(request)
    people = {}
    for seat, sitter in game.people.items():
        person = await request.backend.players.named(sitter)
        people[seat] = person.ids if person else (sitter,)
    return await tallies.between(request.backend.store, people)


async def _as_now(request: Call, seat: Seat) -> Seat:
    """A person may have changed their name since."""
    if isinstance(seat, Human) and (person := await request.backend.players.named(seat.player)):
        return Human(person.name, seat.player)
    return seat


ROUTES = (react, read_rematch, ask_rematch, read_tally)
