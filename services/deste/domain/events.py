"""Events: what happens in any game, with nothing hidden. Each game adds its own events.

The log stores an event's fields by position: only ever add a field at the end, with a default.
"""

from typing import TYPE_CHECKING

from msgspec import Struct

from deste.domain import unions
from deste.domain.cards import Card
from deste.domain.commands import CallOffReason, Level, Move, Play, Skip
from deste.domain.preset import Preset
from deste.domain.public import EndReason, Options
from deste.event import Event


class Human(Struct, frozen=True, tag_field="kind", tag="human", omit_defaults=True):
    """A player. With `bot`, one who has declared that a program plays for them."""

    name: str
    player: str = ""
    bot: bool = False

    @property
    def label(self) -> str:
        """The name for text that has no field for `bot`."""
        return f"BOT {self.name}" if self.bot else self.name


class Bot(Struct, frozen=True, tag_field="kind", tag="bot"):
    level: Level


class Open(Struct, frozen=True, tag_field="kind", tag="open"):
    pass


Seat = Human | Bot | Open


class GameCreated(Event, frozen=True, tag="game_created"):
    """A `public` table is one that the server fills, for a quick match."""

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
    hints: bool = True
    rated: bool = False
    public: bool = False
    preset: Preset | None = None


class SeatTaken(Event, frozen=True, tag="seat_taken"):
    seat: int
    name: str
    player: str = ""
    bot: bool = False


class SeatLeft(Event, frozen=True, tag="seat_left"):
    """With `freed`, it was the host's doing."""

    seat: int
    freed: bool = False


class BotSeated(Event, frozen=True, tag="bot_seated"):
    seat: int
    level: Level


class DeckCut(Event, frozen=True, tag="deck_cut"):
    seat: int
    entropy: str


class MoveMade(Event, frozen=True):
    """The first event of any move. Each kind ends with the field `engine`.

    `engine` is set when the computer chose the move: in a person's seat, time had run out.
    """

    seat: int

    if TYPE_CHECKING:

        @property
        def engine(self) -> str | None: ...

    @property
    def move(self) -> Move:
        """The command that caused this event."""
        raise NotImplementedError


class CardPlayed(MoveMade, frozen=True, tag="card_played"):
    card: Card
    pile: int | None = None
    engine: str | None = None

    @property
    def move(self) -> Move:
        return Play(self.card, self.pile)


class TurnSkipped(MoveMade, frozen=True, tag="turn_skipped"):
    card: Card
    engine: str | None = None

    @property
    def move(self) -> Move:
        return Skip()


class CardsTaken(Event, frozen=True):
    """The base of a game's event for cards that a move takes, which lists of moves then show."""

    seat: int
    cards: int
    bonus: int


class HintGiven(Event, frozen=True, tag="hint_given"):
    seat: int
    move: "unions.Move"


class GameCarried(Event, frozen=True, tag="game_carried"):
    """From here on the only person at the table holds the secret, to play on without signal."""

    seat: int


class PlayerResigned(Event, frozen=True, tag="player_resigned"):
    seat: int
    idle: bool = False


class RatingDecided(Event, frozen=True, tag="rating_decided"):
    """Follows the deal of a game that was created as rated. If it counts, each seat's rating."""

    counts: bool
    ratings: tuple[int, ...] = ()
    deviations: tuple[int, ...] = ()


class PlayerAway(Event, frozen=True, tag="player_away"):
    """A second turn in a row was missed, or with no clock three days have passed."""

    seat: int


class PlayerReturned(Event, frozen=True, tag="player_returned"):
    """A move of the person's own also ends their absence, and needs no such event."""

    seat: int


class GameClaimed(Event, frozen=True, tag="game_claimed"):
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
    GameCarried,
    PlayerResigned,
    RatingDecided,
    PlayerAway,
    PlayerReturned,
    GameClaimed,
    GameCalledOff,
    GameEnded,
)
unions.extend("Event", *LIFECYCLE_EVENTS)
