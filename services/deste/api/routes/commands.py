"""The route that takes commands, and their shapes on the wire."""

from typing import Annotated

from litestar import post
from litestar.params import FromPath
from msgspec import Meta, Struct

from deste.api.request import ApiRequest, seat_in
from deste.domain import commands as c
from deste.domain.cards import Card
from deste.domain.redact import redact
from deste.domain.view import View
from deste.handler import CommandRequest

CommandId = Annotated[str, Meta(min_length=1, max_length=64)]


class _Sent(Struct, tag_field="type"):
    id: CommandId


class CutCommand(_Sent, tag="cut"):
    entropy: Annotated[str, Meta(pattern="^[0-9a-zA-Z]+$", min_length=1, max_length=64)]


class PlayCommand(_Sent, tag="play"):
    version: int
    card: Card
    pile: Annotated[int, Meta(ge=0)] | None = None


class SkipCommand(_Sent, tag="skip"):
    version: int


class ResignCommand(_Sent, tag="resign"):
    pass


class SeatBotCommand(_Sent, tag="seat_bot"):
    seat: Annotated[int, Meta(ge=0)]
    level: c.Level


class LeaveCommand(_Sent, tag="leave"):
    pass


class CallOffCommand(_Sent, tag="call_off"):
    pass


CommandBody = (
    CutCommand
    | PlayCommand
    | SkipCommand
    | ResignCommand
    | SeatBotCommand
    | LeaveCommand
    | CallOffCommand
)


@post("/games/{id:str}/commands", summary="Cut, play, skip or resign", status_code=200)
async def send_command(request: ApiRequest, id: FromPath[str], data: CommandBody) -> View:
    return await handle_command(request, id, data)


async def handle_command(request: ApiRequest, id: str, data: CommandBody) -> View:
    player = await request.player()
    command, version = _meaning(data)
    history = await request.services.handler.handle(
        id, lambda game: CommandRequest(seat_in(game, player), command, data.id, version)
    )
    game = history.game
    # Somebody who has just left sees the table as a spectator does.
    return redact(game, game.seat_of(player.ids))


def _meaning(sent: CommandBody) -> tuple[c.Command, int | None]:
    match sent:
        case PlayCommand():
            return c.Play(sent.card, sent.pile), sent.version
        case SkipCommand():
            return c.Skip(), sent.version
        case CutCommand():
            return c.Cut(sent.entropy), None
        case ResignCommand():
            return c.Resign(), None
        case SeatBotCommand():
            return c.SeatBot(sent.seat, sent.level), None
        case LeaveCommand():
            return c.Leave(), None
        case CallOffCommand():
            return c.CallOff(), None


ROUTES = (send_command,)
