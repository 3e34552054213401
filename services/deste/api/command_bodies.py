"""Commands as clients send them. A game's own kinds of move get their shapes from its rules."""

import functools
import operator
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, Struct, defstruct, field
from msgspec.structs import astuple, fields

from deste.domain import commands as c
from deste.domain import unions
from deste.domain.cards import Card
from deste.domain.rules import GAMES
from deste.handler import CommandRequest

CommandId = Annotated[str, Meta(min_length=1, max_length=64)]


class _Body(Struct, tag_field="type"):
    id: CommandId

    def command(self) -> c.Command:
        raise NotImplementedError

    def request(self, seat: int) -> CommandRequest:
        return CommandRequest(seat, self.command(), self.id)


class _MoveBody(_Body):
    """A move names the version of the game that its player saw."""

    version: int

    def request(self, seat: int) -> CommandRequest:
        return CommandRequest(seat, self.command(), self.id, self.version)


class CutCommand(_Body, tag="cut"):
    entropy: Annotated[str, Meta(pattern="^[0-9a-zA-Z]+$", min_length=1, max_length=64)]

    def command(self) -> c.Command:
        return c.Cut(self.entropy)


class PlayCommand(_MoveBody, tag="play"):
    card: Card
    pile: Annotated[int, Meta(ge=0)] | None = None

    def command(self) -> c.Command:
        return c.Play(self.card, self.pile)


class SkipCommand(_MoveBody, tag="skip"):
    def command(self) -> c.Command:
        return c.Skip()


class HintCommand(_MoveBody, tag="hint"):
    """Records a hint that the device gave in a carried game."""

    move: unions.Move

    def command(self) -> c.Command:
        return c.TakeHint(self.move)


class ResignCommand(_Body, tag="resign"):
    def command(self) -> c.Command:
        return c.Resign()


class ClaimCommand(_Body, tag="claim"):
    """Ends the game as a win, while an opponent is `away`."""

    def command(self) -> c.Command:
        return c.Claim()


class BackCommand(_Body, tag="back"):
    """Takes your turns back from the computer. It does nothing if they are yours already."""

    def command(self) -> c.Command:
        return c.ComeBack()


class SeatBotCommand(_Body, tag="seat_bot"):
    seat: Annotated[int, Meta(ge=0)]
    level: c.Level

    def command(self) -> c.Command:
        return c.SeatBot(self.seat, self.level)


class UnseatCommand(_Body, tag="unseat"):
    """The host frees a guest's seat before the deal. That guest can't join this table again."""

    seat: Annotated[int, Meta(ge=0, description="The guest's seat.")]

    def command(self) -> c.Command:
        return c.Unseat(self.seat)


class LeaveCommand(_Body, tag="leave"):
    def command(self) -> c.Command:
        return c.Leave()


class CallOffCommand(_Body, tag="call_off"):
    def command(self) -> c.Command:
        return c.CallOff()


def _body_of(move: type[c.Move]) -> Any:
    """The move's own fields, after `id` and `version`."""
    return defstruct(
        f"{move.__name__}Command",
        [(it.name, it.type, field(default=it.default)) for it in fields(move)],
        bases=(_MoveBody,),
        tag=move.__struct_config__.tag,
        namespace={"command": lambda body: move(*astuple(body)[2:])},
    )


if TYPE_CHECKING:
    CommandBody = _Body
else:
    CommandBody = functools.reduce(
        operator.or_,
        [
            CutCommand,
            PlayCommand,
            SkipCommand,
            HintCommand,
            ResignCommand,
            ClaimCommand,
            BackCommand,
            SeatBotCommand,
            UnseatCommand,
            LeaveCommand,
            CallOffCommand,
            *(_body_of(move) for rules in GAMES.values() for move in rules.moves),
        ],
    )
