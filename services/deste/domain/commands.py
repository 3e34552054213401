"""Commands: what a seat can ask of a game."""

from typing import Literal

from msgspec import Struct

from deste.domain import unions
from deste.domain.cards import Card

Level = Literal["easy", "medium", "hard", "expert"]
CallOffReason = Literal["by_player", "nobody_came", "no_cut"]

STAND_IN: Level = "medium"
"""The level that moves for a person whose time has run out."""


class _Command(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class Move(_Command, frozen=True):
    """What a seat does on its turn. A game may add kinds of its own."""


class Play(Move, frozen=True, tag="play"):
    card: Card
    pile: int | None = None


class Skip(Move, frozen=True, tag="skip"):
    pass


unions.extend("Move", Play, Skip)


class ComputerMove(_Command, frozen=True, tag="computer_move"):
    """A move chosen by an engine, for a bot's seat or for a person out of time."""

    move: "unions.Move"
    engine: str


class Cut(_Command, frozen=True, tag="cut"):
    entropy: str


class Resign(_Command, frozen=True, tag="resign"):
    """With `idle`, the server resigns for a player who has left a rated game."""

    idle: bool = False


class DecideRating(_Command, frozen=True, tag="decide_rating"):
    counts: bool
    ratings: tuple[int, ...] = ()
    deviations: tuple[int, ...] = ()


class MarkAway(_Command, frozen=True, tag="mark_away"):
    pass


class ComeBack(_Command, frozen=True, tag="back"):
    pass


class Claim(_Command, frozen=True, tag="claim"):
    pass


class TakeHint(_Command, frozen=True, tag="hint"):
    move: "unions.Move"


class Carry(_Command, frozen=True, tag="carry"):
    pass


class Sit(_Command, frozen=True, tag="sit"):
    player: str
    name: str
    bot: bool = False


class Leave(_Command, frozen=True, tag="leave"):
    pass


class SeatBot(_Command, frozen=True, tag="seat_bot"):
    seat: int
    level: Level


class FillSeats(_Command, frozen=True, tag="fill_seats"):
    """The server gives every open seat at a public table to the computer."""

    level: Level


class Unseat(_Command, frozen=True, tag="unseat"):
    seat: int


class CallOff(_Command, frozen=True, tag="call_off"):
    reason: CallOffReason = "by_player"


Command = (
    Move
    | ComputerMove
    | Cut
    | Resign
    | DecideRating
    | MarkAway
    | ComeBack
    | Claim
    | TakeHint
    | Carry
    | Sit
    | Leave
    | SeatBot
    | FillSeats
    | Unseat
    | CallOff
)
