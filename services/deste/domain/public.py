"""The events of any game as a viewer gets them. No type here has room for a hidden card."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from deste.domain.cards import Card
from deste.domain.commands import CallOffReason, Level, Move

Options = dict[str, str | int | bool | None]
Status = Literal["waiting", "cutting", "playing", "over"]
EndReason = Literal["played", "resigned", "called_off"]


class HumanSeat(Struct, frozen=True, tag_field="kind", tag="human"):
    name: str


class BotSeat(Struct, frozen=True, tag_field="kind", tag="bot"):
    level: Level


class OpenSeat(Struct, frozen=True, tag_field="kind", tag="open"):
    pass


SeatSeen = HumanSeat | BotSeat | OpenSeat


class Result(Struct, frozen=True):
    scores: tuple[int, ...]
    winner: int | None
    reason: EndReason


class PublicEvent(Struct, frozen=True, tag_field="type", omit_defaults=True):
    seq: int
    at: datetime


class GameCreatedSeen(PublicEvent, frozen=True, tag="game_created"):
    id: str
    game: str
    options: Options
    seats: tuple[SeatSeen, ...]
    host: int
    commitment: str
    clock: int | None
    offline: bool
    invite: str | None = None


class SeatTakenSeen(PublicEvent, frozen=True, tag="seat_taken"):
    seat: int
    name: str


class SeatLeftSeen(PublicEvent, frozen=True, tag="seat_left"):
    seat: int


class BotSeatedSeen(PublicEvent, frozen=True, tag="bot_seated"):
    seat: int
    level: Level


class DeckCutSeen(PublicEvent, frozen=True, tag="deck_cut"):
    seat: int
    entropy: str


class CardPlayedSeen(PublicEvent, frozen=True, tag="card_played"):
    """`engine` is set when the computer chose the move: in a person's seat, time had run out."""

    seat: int
    card: Card
    pile: int | None = None
    engine: str | None = None


class TurnSkippedSeen(PublicEvent, frozen=True, tag="turn_skipped"):
    """Only the seat that lost the card sees it."""

    seat: int
    card: Card | None = None
    engine: str | None = None


class HintGivenSeen(PublicEvent, frozen=True, tag="hint_given"):
    """Only the seat that asked sees the move."""

    seat: int
    move: Move | None = None


class PlayerResignedSeen(PublicEvent, frozen=True, tag="player_resigned"):
    seat: int


class GameCalledOffSeen(PublicEvent, frozen=True, tag="game_called_off"):
    seat: int
    reason: CallOffReason


class GameEndedSeen(PublicEvent, frozen=True, tag="game_ended"):
    scores: tuple[int, ...]
    winner: int | None
    reason: EndReason


LifecycleEventSeen = (
    GameCreatedSeen
    | SeatTakenSeen
    | SeatLeftSeen
    | BotSeatedSeen
    | DeckCutSeen
    | CardPlayedSeen
    | TurnSkippedSeen
    | HintGivenSeen
    | PlayerResignedSeen
    | GameCalledOffSeen
    | GameEndedSeen
)
