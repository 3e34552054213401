"""Routes that set up a game and fill its seats."""

from typing import Annotated, Literal, cast

from litestar import get, post
from litestar.params import FromPath, HeaderParameter
from msgspec import UNSET, Meta, Struct, UnsetType

from deste.api.fields import GameName, TypedCode
from deste.api.game_ids import id_for
from deste.api.new_game import check_game_limits, open_table
from deste.api.rated_games import require_ratable
from deste.api.request import ApiRequest
from deste.domain.commands import Level, Sit
from deste.domain.events import Bot, GameCalledOff, Open, Seat
from deste.domain.public import Options, SeatSeen
from deste.domain.redact import redact
from deste.domain.regulars import Regular
from deste.domain.state import Game
from deste.domain.view import View
from deste.errors import Conflict, Forbidden, Gone, Malformed, NotFound
from deste.handler import CommandRequest
from deste.history import GameHistory
from deste.players import blocks
from deste.players.directory import Player
from deste.players.pasted import invite_in
from deste.projections import invites

SeatRequest = Literal["me", "open", "bot:easy", "bot:medium", "bot:hard", "bot:expert"]


class NewGame(Struct):
    game: GameName
    seats: list[SeatRequest]
    options: Options | None = None
    clock: Annotated[int, Meta(ge=5, le=7 * 24 * 3600)] | None = None
    hints: bool | UnsetType = UNSET
    regular: Annotated[
        Regular | None, Meta(description="Who plays the seat after yours. It changes no card.")
    ] = None
    rated: Annotated[
        bool, Meta(description="Counts for your rating: against the computer, on default rules.")
    ] = False


class Joining(Struct):
    invite: TypedCode
    seat: Annotated[int, Meta(ge=0)] | None = None


class Invitation(Struct):
    id: str
    game: str
    options: Options
    seats: tuple[SeatSeen, ...]
    host: int
    clock: int | None
    you: int | None
    hints: Annotated[bool, Meta(description="Whether the players may ask for hints.")] = True


@post("/games", summary="Start a game")
async def create_game(
    request: ApiRequest,
    data: NewGame,
    idempotency_key: Annotated[
        str | None, HeaderParameter(name="Idempotency-Key", max_length=255)
    ] = None,
) -> View:
    return await start_game(request, await request.player(), data, idempotency_key)


async def start_game(
    request: ApiRequest, player: Player, data: NewGame, idempotency_key: str | None = None
) -> View:
    if data.seats.count("me") != 1:
        raise Malformed('`seats` must have "me" exactly once.')
    seats, host = [_seat(requested, player) for requested in data.seats], data.seats.index("me")
    hints = not data.rated if data.hints is UNSET else data.hints
    if data.rated:
        require_ratable(player, data.game, seats, data.options or {}, data.clock, hints=hints)
    id = await id_for(request.services.store, player.ids[0], idempotency_key, seats, data.regular)
    history = await open_table(
        request,
        player,
        id,
        data.game,
        seats,
        data.options,
        host,
        data.clock,
        hints=hints,
        rated=data.rated,
    )
    return await request.services.signing_key.with_signed_commitment(redact(history.game, host))


@get("/invites/{code:str}", summary="Look at an invitation, taking no seat", security=[{}])
async def read_invite(request: ApiRequest, code: FromPath[str]) -> Invitation:
    player = await request.player_if_known()
    async with request.services.limits.code_attempt(request.address, player.id if player else None):
        id = await invites.game_of(request.services.store, invite_in(code))
        history = await _invited_game(request, id, code)
    you = history.game.seat_of(player.ids) if player else None
    if you is None:
        _open_seat(history.game, history, player)
        await _require_unblocked(request, history.game, player)
    view = redact(history.game, None)
    return Invitation(
        view.id,
        view.game,
        view.options,
        view.seats,
        view.host,
        view.clock,
        you,
        hints=history.game.hints,
    )


@post(
    "/games/{id:str}/join",
    summary="Take an open seat: the first, unless you name one",
    status_code=200,
)
async def join_game(request: ApiRequest, id: FromPath[str], data: Joining) -> View:
    player = await request.player()
    async with request.services.limits.code_attempt(request.address, player.id):
        history = await _invited_game(request, id, data.invite, player)
    if history.game.seat_of(player.ids) is None:
        await _require_unblocked(request, history.game, player)
        await check_game_limits(request, player, history.game)

    def sit(game: Game) -> CommandRequest | None:
        if game.seat_of(player.ids) is not None:
            return None
        first = _open_seat(game, history, player)
        return CommandRequest(
            first if data.seat is None else data.seat, Sit(player.id, player.name, player.bot)
        )

    game = (await request.services.handler.handle(id, sit)).game
    view = redact(game, game.seat_of(player.ids))
    return await request.services.signing_key.with_signed_commitment(view)


async def _invited_game(
    request: ApiRequest, id: str | None, code: str, player: Player | None = None
) -> GameHistory:
    try:
        history = await request.services.handler.load(id or "")
        seated = player is not None and history.game.seat_of(player.ids) is not None
        if seated or history.game.invite == invite_in(code):
            return history
    except NotFound:
        pass
    raise NotFound("invite_unknown", "No table has that invitation. Check it for a typing slip.")


async def _require_unblocked(request: ApiRequest, game: Game, player: Player | None) -> None:
    host = game.people.get(game.host)
    if player and host and not await blocks.may_meet(request.services.players, host, player.id):
        raise Forbidden("cannot_join", "You and this table's host can't be seated together.")


def _open_seat(game: Game, history: GameHistory, player: Player | None) -> int:
    if game.status == "waiting":
        if player and not set(player.ids).isdisjoint(game.unseated):
            raise Forbidden("unseated", "The host has freed your seat at this table.")
        return game.seats.index(Open())
    if game.table or not game.result:
        raise Conflict("table_full", "Every seat at this table is taken.")
    if GameCalledOff(game.host, "nobody_came") in [entry.event for entry in history.entries]:
        raise Gone("invite_expired", "This invitation has expired. Ask for a new one.")
    raise Gone("invite_withdrawn", "This game was called off.")


def _seat(requested: SeatRequest, player: Player) -> Seat:
    if requested == "me":
        return player.seated
    return Open() if requested == "open" else Bot(cast(Level, requested.removeprefix("bot:")))


ROUTES = (create_game, read_invite, join_game)
