"""The route that lists a player's games."""

import asyncio
from datetime import datetime
from typing import Annotated, Literal

from litestar import get
from litestar.params import FromQuery, QueryParameter
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from deste.api.consistency import await_projector
from deste.api.fields import GameName
from deste.api.progress import GameProgress, progress
from deste.api.request import ApiRequest
from deste.domain.offers import awaited_cuts
from deste.domain.preset import Preset
from deste.domain.public import Options, Result, SeatSeen, Status
from deste.domain.redact import moment, redact
from deste.domain.rules import GAMES
from deste.errors import Damaged
from deste.eventlog.streams import Streams
from deste.projections import bonuses, game_lists, snapshots
from deste.projections.bonuses import Bonuses
from deste.projections.game_lists import ListName, Outcome
from deste.projections.snapshots import Snapshot


class GameSummary(Struct):
    """`your_turn` is also true when the table waits for your cut.

    `hinted` says that you took a hint. A game that counts for nothing has no `outcome`.
    """

    id: str
    game: str
    options: Options
    status: Status
    version: int
    seats: tuple[SeatSeen, ...]
    you: int
    your_turn: bool
    offline: bool
    result: Result | None
    outcome: Outcome | None
    created_at: datetime
    ended_at: datetime | None
    hinted: bool = False
    unchecked: bool = False
    carried: bool = False
    clock: Annotated[int | None, Meta(description="Seconds for each turn, if limited.")] = None
    away: Annotated[
        tuple[int, ...], Meta(description="The seats whose people are away, or were at the end.")
    ] = ()
    played_for: Annotated[
        tuple[int, ...],
        Meta(description="By seat, the moves that the computer made for a person. Empty if none."),
    ] = ()
    bonuses: Annotated[
        Bonuses | None, Meta(description="Your takes with a bonus. Null until the game is over.")
    ] = None
    progress: Annotated[
        GameProgress | UnsetType, Meta(description="Only while a game on the server is not over.")
    ] = UNSET
    rated: Annotated[bool, Meta(description="Whether it is a rated game.")] = False
    preset: Annotated[Preset | None, Meta(description="Set if nobody cut this deal.")] = None


class GamesPage(Struct):
    games: list[GameSummary]
    next: str | None


@get("/me/games", summary="Your games, newest first")
async def list_games(
    request: ApiRequest,
    cursor: Annotated[str | None, QueryParameter(pattern="^([0-9a-f]{34})?$")] = None,
    limit: Annotated[int, QueryParameter(ge=1, le=100)] = 30,
    game: FromQuery[GameName | None] = None,
    status: FromQuery[Literal["active", "over"] | None] = None,
    outcome: FromQuery[Outcome | None] = None,
) -> GamesPage:
    player = await request.player(fresh=True)
    await await_projector(request)
    streams = request.services.handler.streams
    wanted: list[ListName] = [
        name
        for name in game_lists.LIST_NAMES
        if outcome in (None, name) and status in (None, "active" if name == "active" else "over")
    ]
    games = [game] if game else list(GAMES)
    labels = await game_lists.page(streams.store, player.ids, games, wanted, cursor, limit + 1)
    found = await asyncio.gather(
        *(_snapshot(streams, game_lists.id_in(it)) for it in labels[:limit])
    )
    summaries = [
        replace(_summary(snapshot, seat), progress=await progress(streams.store, player, snapshot))
        for snapshot in found
        if snapshot and (seat := snapshot.game.seat_of(player.ids)) is not None
        if game_lists.list_of(snapshot, seat) in wanted
    ]
    return GamesPage(summaries, labels[limit - 1] if len(labels) > limit else None)


async def _snapshot(streams: Streams, id: str) -> Snapshot | None:
    try:
        return await snapshots.current(streams, id)
    except Damaged:
        return await snapshots.stored(streams.store, id)


def _summary(snapshot: Snapshot, seat: int) -> GameSummary:
    game, marks = snapshot.game, snapshot.marks
    return GameSummary(
        id=game.id,
        game=game.game,
        options=game.options,
        status=game.status,
        version=game.version,
        seats=redact(game, None).seats,
        you=seat,
        your_turn=game.turn == seat or (game.status == "cutting" and seat in awaited_cuts(game)),
        offline=game.offline,
        result=game.result,
        outcome=game_lists.counted_outcome(snapshot, seat),
        created_at=moment(snapshot.created_at),
        ended_at=moment(snapshot.updated_at) if game.result else None,
        hinted=bool(marks and seat in marks.hinted),
        unchecked=game_lists.is_unchecked(snapshot),
        carried=game.carried,
        preset=game.preset,
        clock=game.clock,
        away=game.away,
        played_for=marks.played_for if marks else (),
        rated=game.rated,
        bonuses=bonuses.of_seat(marks.bonuses, seat) if marks and game.result else None,
    )


ROUTES = (list_games,)
