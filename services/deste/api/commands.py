"""The route that takes commands, and their shapes on the wire."""

from typing import Annotated

from litestar import post
from litestar.params import FromPath
from msgspec import Meta, Struct

from deste.api.call import Call, seat_in
from deste.play import Order
from deste.rules import commands as c
from deste.rules.cards import Card
from deste.rules.sight import see
from deste.rules.view import View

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


Sent = (
    CutCommand
    | PlayCommand
    | SkipCommand
    | ResignCommand
    | SeatBotCommand
    | LeaveCommand
    | CallOffCommand
)


@post("/games/{id:str}/commands", summary="Cut, play, skip or resign", status_code=200)
async def send_command(request: Call, id: FromPath[str], data: Sent) -> View:
    return await obey(request, id, data)


async def obey(request: Call, id: str, data: Sent) -> View:
    player = await request.player()
    command, version = _meaning(data)
    story = await request.backend.games.handle(
        id, lambda game: Order(seat_in(game, player), command, data.id, version)
    )
    game = story.game
    # Somebody who has just left sees the table as a spectator does.
    return see(game, game.seat_of(player.ids))


def _meaning(sent: Sent) -> tuple[c.Command, int | None]:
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
