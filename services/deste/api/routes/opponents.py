"""Routes for people whom you have played. One is named by a game and a seat, never by their id."""

import asyncio
from datetime import datetime
from typing import Annotated

from litestar import get, post
from litestar.params import FromPath
from msgspec import Meta, Struct

from deste.api.access import seat_in
from deste.api.consistency import await_projector
from deste.api.new_offer import offer_table
from deste.api.request import ApiRequest
from deste.domain.commands import STAND_IN
from deste.domain.events import Bot, Human, Open
from deste.domain.redact import moment, redact
from deste.domain.rules import GAMES
from deste.domain.state import Game
from deste.domain.view import View
from deste.errors import Conflict, Gone, Illegal
from deste.eventlog import keys
from deste.eventlog.streams import Streams
from deste.multiplayer import offers, opponents
from deste.players.directory import Player
from deste.projections import game_lists, snapshots


class Opponent(Struct):
    """Somebody with whom you have finished a game, as an opponent or a partner."""

    handle: Annotated[str, Meta(description="Tells apart people with one name, for you alone.")]
    name: Annotated[str, Meta(description="Their name in your latest game together.")]
    bot: Annotated[bool, Meta(description="Whether they are a declared bot.")]
    game_id: Annotated[str, Meta(description="That game, from which to invite or block them.")]
    seat: Annotated[int, Meta(description="Their seat in that game.")]
    game: Annotated[str, Meta(description="The kind of that game.")]
    ended_at: Annotated[datetime, Meta(description="When that game ended.")]
    won: Annotated[int, Meta(description="Your wins against them.")]
    lost: Annotated[int, Meta(description="Their wins against you.")]
    drawn: Annotated[int, Meta(description="Draws between you.")]
    partner: Annotated[bool, Meta(description="Whether you last sat on the same side.")]


class Opponents(Struct):
    opponents: Annotated[list[Opponent], Meta(description="The latest first, and 12 at most.")]


class Invitee(Struct):
    seat: Annotated[int, Meta(ge=0, description="The seat, in this game, of the one to invite.")]


@get("/me/opponents", summary="The people in your last 300 games, with your tally against each")
async def list_opponents(request: ApiRequest) -> Opponents:
    player, players = await request.player(fresh=True), request.services.players
    await await_projector(request)

    async def shown(met: opponents.Met) -> Opponent:
        game, tally = met.last.snapshot.game, await opponents.tally(players, player, met)
        seat = game.seats[met.seat]
        assert isinstance(seat, Human)
        return Opponent(
            handle=opponents.handle(player, game, met.seat) or "",
            name=seat.name,
            bot=seat.bot,
            game_id=game.id,
            seat=met.seat,
            game=game.game,
            ended_at=moment(met.last.snapshot.updated_at),
            won=tally.wins[0],
            lost=tally.wins[1],
            drawn=tally.drawn,
            partner=met.seat % 2 == met.last.you % 2,
        )

    return Opponents(await asyncio.gather(*map(shown, await opponents.recent(players, player))))


@post(
    "/games/{id:str}/invite",
    summary="Invite one person from this game to another on the same terms",
    description="The computer takes any other seats. An offer that is already open between the "
    "two of you is given in place of a new one.",
    status_code=200,
)
async def invite_again(request: ApiRequest, id: FromPath[str], data: Invitee) -> View:
    player, services = await request.player(), request.services
    earlier = (await services.handler.load(id)).game
    you = seat_in(earlier, player)
    _require_played(earlier)
    if earlier.people.get(data.seat, player.id) in player.ids:
        raise Illegal("cannot_invite", f"No other person sits in seat {data.seat}.")
    if not (guest := await services.players.by_id(earlier.people[data.seat])):
        raise Gone("player_erased", "That player has left the server for good.")
    await await_projector(request)
    streams = services.handler.streams
    # Before the search, so that an offer which is listed meanwhile is found by one or the other.
    new_id, game = await _next_invitation(streams, player, guest)
    standing = await offers.between(streams, player.ids, guest.ids)
    game = game or next((it for it in standing if len(it.people) == 2), None)
    if game is None:
        seats = [
            seat if at in (you, data.seat) or isinstance(seat, Bot) else Bot(STAND_IN)
            for at, seat in enumerate(earlier.seats)
        ]
        game = await offer_table(request, player, new_id, earlier, seats, you, limited=True)
    return await services.signing_key.with_signed_commitment(redact(game, seat_in(game, player)))


def _require_played(game: Game) -> None:
    if game.result is None:
        raise Conflict("game_not_over", "Finish this game first.")
    if game.result.reason == "called_off" or Open() in game.seats:
        raise Conflict("never_dealt", "This game was never dealt. Set up a new table.")


async def _next_invitation(
    streams: Streams, player: Player, guest: Player
) -> tuple[str, Game | None]:
    """An id on which requests made together agree, and the open offer that has it, if any."""
    lists = game_lists.LIST_NAMES
    newest = await game_lists.page(streams.store, player.ids, list(GAMES), lists, None, 1)
    id = keys.new_id("invitation", player.id, guest.id, *newest)
    while (found := await snapshots.current(streams, id)) and not offers.is_open(found.game):
        id = keys.new_id("invitation", player.id, id)
    return id, found.game if found else None


ROUTES = (list_opponents, invite_again)
