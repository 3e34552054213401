"""Routes for a rating's history, and for what one game does to it."""

from datetime import datetime
from typing import Annotated, Literal, cast

from litestar import get
from litestar.params import FromPath, PathParameter, QueryParameter
from msgspec import Meta, Struct

from deste.api.access import seat_in
from deste.api.consistency import await_projector
from deste.api.fields import GameName
from deste.api.request import ApiRequest
from deste.domain.events import GameCreated
from deste.domain.outcomes import Outcome
from deste.domain.rated import can_idle_out
from deste.domain.redact import moment
from deste.domain.rules import GAMES
from deste.eventlog import deadlines
from deste.projections import snapshots
from deste.projections.ratings import results_of
from deste.ratings.ledger import Ledger, Point
from deste.ratings.model import NEWCOMER
from deste.ratings.shapes import Rating


class RatingPoint(Struct):
    id: Annotated[str, Meta(description="The game's id.")]
    ended_at: Annotated[datetime, Meta(description="When the game ended.")]
    outcome: Annotated[Outcome, Meta(description="How it ended for you.")]
    rating: Annotated[Rating, Meta(description="Your rating after it.")]


class RatingHistory(Struct):
    points: Annotated[list[RatingPoint], Meta(description="Your last rated games, oldest first.")]
    levels: Annotated[dict[str, int], Meta(description="The computer's ratings, by level.")]


class GameRating(Struct):
    status: Annotated[
        Literal["unrated", "repeat", "pending", "counted", "void"],
        Meta(
            description="`repeat`: these people have had today's rated game. `pending`: it will "
            "count. `void`: it was to be rated, but counts for nothing for you."
        ),
    ]
    before: Annotated[Rating | None, Meta(description="Once counted, your rating before.")] = None
    after: Annotated[Rating | None, Meta(description="Once counted, your rating after.")] = None
    left_ms: Annotated[
        int | None, Meta(description="How long the game can wait for your move before it is lost.")
    ] = None


@get("/me/ratings/{game:str}", summary="Your rating at one game, after each rated game")
async def read_ratings(
    request: ApiRequest,
    game: Annotated[GameName, PathParameter(description="The kind of game.")],
    limit: Annotated[int, QueryParameter(ge=1, le=1000, description="How many games.")] = 200,
) -> RatingHistory:
    player, scale = await request.player(fresh=True), GAMES[game].scale
    await await_projector(request)
    ledger = Ledger(request.services.store, player.id, game)
    points = [
        RatingPoint(it.result.id, moment(it.result.at), it.result.outcome, _rating(it))
        for it in await ledger.latest(limit)
    ]
    return RatingHistory(points, {str(k): it for k, it in scale.levels.items()} if scale else {})


@get("/games/{id:str}/rating", summary="Whether this game is rated, and what it did to your rating")
async def read_game_rating(request: ApiRequest, id: FromPath[str]) -> GameRating:
    player, history = await request.player(fresh=True), await request.services.handler.load(id)
    game, entries = history.game, history.entries[:]
    seat = seat_in(game, player)
    if not game.rated:
        asked = cast(GameCreated, entries[0].event).rated
        return GameRating("repeat" if asked and len(game.people) > 1 else "unrated")
    if game.people[seat] != player.id:
        return GameRating("void")
    if not game.result:
        left = await deadlines.left(request.services.store, id) if can_idle_out(game) else None
        return GameRating("pending", left_ms=left)
    snapshot = snapshots.advanced(id, None, entries)
    if not snapshot or player.id not in results_of(snapshot):
        return GameRating("void")
    await await_projector(request)
    points = await Ledger(request.services.store, player.id, game.game).around(id)
    if not points:
        return GameRating("pending")
    before = _rating(points[0]) if points[1:] else Rating.of(NEWCOMER, 0)
    return GameRating("counted", before, _rating(points[-1]))


def _rating(point: Point) -> Rating:
    return Rating.of(point.skill, point.games)


ROUTES = (read_ratings, read_game_rating)
