"""What happens in any game, with nothing hidden. Each game adds its own events.

The log stores an event's fields by position: only ever add a field at the end, with a default.
"""

from msgspec import Struct

from deste.domain.cards import Card
from deste.domain.commands import CallOffReason, Level, Move
from deste.domain.public import EndReason, Options
from deste.event import Event


class Human(Struct, frozen=True, tag_field="kind", tag="human", omit_defaults=True):
    name: str
    player: str = ""


class Bot(Struct, frozen=True, tag_field="kind", tag="bot"):
    level: Level


class Open(Struct, frozen=True, tag_field="kind", tag="open"):
    pass


Seat = Human | Bot | Open


class GameCreated(Event, frozen=True, tag="game_created"):
    id: str
    game: str
    options: Options
    seats: tuple[Seat, ...]
    host: int
    commitment: str
    secret: str = ""
    invite: str | None = None
    clock: int | None = None
    offline: bool = False


class SeatTaken(Event, frozen=True, tag="seat_taken"):
    seat: int
    name: str
    player: str = ""


class SeatLeft(Event, frozen=True, tag="seat_left"):
    seat: int


class BotSeated(Event, frozen=True, tag="bot_seated"):
    seat: int
    level: Level


class DeckCut(Event, frozen=True, tag="deck_cut"):
    seat: int
    entropy: str


class CardPlayed(Event, frozen=True, tag="card_played"):
    """`engine` is set when the computer chose the move: in a person's seat, time had run out."""

    seat: int
    card: Card
    pile: int | None = None
    engine: str | None = None


class TurnSkipped(Event, frozen=True, tag="turn_skipped"):
    seat: int
    card: Card
    engine: str | None = None


class HintGiven(Event, frozen=True, tag="hint_given"):
    seat: int
    move: Move


class PlayerResigned(Event, frozen=True, tag="player_resigned"):
    seat: int


class GameCalledOff(Event, frozen=True, tag="game_called_off"):
    seat: int
    reason: CallOffReason


class GameEnded(Event, frozen=True, tag="game_ended"):
    scores: tuple[int, ...]
    winner: int | None
    reason: EndReason


LIFECYCLE_EVENTS: tuple[type[Event], ...] = (
    GameCreated,
    SeatTaken,
    SeatLeft,
    BotSeated,
    DeckCut,
    CardPlayed,
    TurnSkipped,
    HintGiven,
    PlayerResigned,
    GameCalledOff,
    GameEnded,
)
