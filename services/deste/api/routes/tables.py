"""Routes that set up a game and fill its seats."""

import secrets
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Literal, cast

from litestar import get, post
from litestar.params import FromPath, HeaderParameter
from msgspec import Meta, Struct
from msgspec.structs import replace

from deste.api import limits
from deste.api.request import ApiRequest
from deste.api.routes.players import TypedCode
from deste.domain.commands import Level, Sit
from deste.domain.decide import create
from deste.domain.events import Bot, GameCalledOff, GameCreated, Human, Open, Seat
from deste.domain.public import Options, SeatSeen
from deste.domain.redact import redact
from deste.domain.rules import GAMES
from deste.domain.state import Game
from deste.domain.view import View
from deste.errors import Conflict, Gone, Malformed, NotFound, TooMany
from deste.eventlog import keys
from deste.eventlog.streams import stamp
from deste.handler import CommandRequest
from deste.history import GameHistory
from deste.players import codes
from deste.players.directory import Player
from deste.projections import game_lists, invites

if TYPE_CHECKING:
    GameName = str
else:
    GameName = Literal[tuple(GAMES)]

SeatWish = Literal["me", "open", "bot:easy", "bot:medium", "bot:hard", "bot:expert"]


class NewGame(Struct):
    game: GameName
    seats: list[SeatWish]
    options: Options | None = None
    clock: Annotated[int, Meta(ge=5, le=7 * 24 * 3600)] | None = None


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


@post("/games", summary="Start a game")
async def create_game(
    request: ApiRequest,
    data: NewGame,
    repeat_key: Annotated[
        str | None, HeaderParameter(name="Idempotency-Key", max_length=255)
    ] = None,
) -> View:
    player = await request.player()
    if data.seats.count("me") != 1:
        raise Malformed('`seats` must have "me" exactly once.')
    id = keys.new_id(player.ids[0], repeat_key) if repeat_key else keys.new_id()
    seats, host = [_seat(wish, player) for wish in data.seats], data.seats.index("me")
    history = await open_table(
        request, player, id, data.game, seats, data.options, host, data.clock
    )
    return redact(history.game, host)


async def open_table(
    request: ApiRequest,
    player: Player,
    id: str,
    game: str,
    seats: Sequence[Seat],
    options: Mapping[str, object] | None,
    host: int,
    clock: int | None,
) -> GameHistory:
    """Begins the game with this id, or finds that the same request already has."""
    services = request.services
    created = create(id, game, seats, options or {}, secrets.token_hex(32), host=host, clock=clock)
    if await services.store.call("EXISTS", keys.of("game", id)):
        history, new = await services.handler.load(id), False
    else:
        await _require_room(request, player)
        invite = await invites.reserve(services.store, id) if Open() in seats else None
        history, new = await services.handler.create(
            id, stamp(None, [replace(created, invite=invite)])
        )
        if invite and invite != history.game.invite:
            await invites.release(services.store, invite)
    if not new and _wish(cast(GameCreated, history.entries[0].event)) != _wish(created):
        detail = "That Idempotency-Key was used for another game. Pick anew."
        raise Conflict("idempotency_key_reused", detail)
    return history


@get("/invites/{code:str}", summary="Look at an invitation, taking no seat", security=[{}])
async def read_invite(request: ApiRequest, code: FromPath[str]) -> Invitation:
    player = await request.player_if_known()
    async with request.services.limits.guessing(request.address, player.id if player else None):
        id = await invites.game_of(request.services.store, codes.normalize(code))
        history = await _invited(request, id, code)
    you = history.game.seat_of(player.ids) if player else None
    if you is None:
        _open_seat(history.game, history)
    view = redact(history.game, None)
    return Invitation(view.id, view.game, view.options, view.seats, view.host, view.clock, you)


@post(
    "/games/{id:str}/join",
    summary="Take an open seat: the first, unless you name one",
    status_code=200,
)
async def join_game(request: ApiRequest, id: FromPath[str], data: Joining) -> View:
    player = await request.player()
    async with request.services.limits.guessing(request.address, player.id):
        history = await _invited(request, id, data.invite, player)
    if history.game.seat_of(player.ids) is None:
        await _require_room(request, player)

    def sit(game: Game) -> CommandRequest | None:
        if game.seat_of(player.ids) is not None:
            return None
        first = _open_seat(game, history)
        return CommandRequest(
            first if data.seat is None else data.seat, Sit(player.id, player.name)
        )

    game = (await request.services.handler.handle(id, sit)).game
    return redact(game, game.seat_of(player.ids))


async def _invited(
    request: ApiRequest, id: str | None, code: str, player: Player | None = None
) -> GameHistory:
    try:
        history = await request.services.handler.load(id or "")
        seated = player is not None and history.game.seat_of(player.ids) is not None
        if seated or history.game.invite == codes.normalize(code):
            return history
    except NotFound:
        pass
    raise NotFound("invite_unknown", "No table has that invitation. Check it for a typing slip.")


def _open_seat(game: Game, history: GameHistory) -> int:
    if game.status == "waiting":
        return game.seats.index(Open())
    if Open() not in game.seats:
        raise Conflict("table_full", "Every seat at this table is taken.")
    if GameCalledOff(game.host, "nobody_came") in [entry.event for entry in history.entries]:
        raise Gone("invite_expired", "This invitation has expired. Ask for a new one.")
    raise Gone("invite_withdrawn", "This game was called off.")


async def _require_room(request: ApiRequest, player: Player) -> None:
    services = request.services
    await services.limits.spend(limits.NEW_GAMES, player.id)
    if services.limits.enforced:
        active = await game_lists.count(services.store, player.ids, list(GAMES), "active")
        if active >= limits.OPEN_GAMES:
            detail = f"You have {active} games open. Finish or resign one first."
            raise TooMany("too_many_open_games", detail, retry_after=60)


def _seat(wish: SeatWish, player: Player) -> Seat:
    if wish == "me":
        return Human(player.name, player.id)
    return Open() if wish == "open" else Bot(cast(Level, wish.removeprefix("bot:")))


def _wish(created: GameCreated) -> object:
    seats = ["human" if isinstance(seat, Human) else seat for seat in created.seats]
    return created.game, created.options, created.clock, seats


ROUTES = (create_game, read_invite, join_game)
