"""Public events: those of any game as a viewer gets them. No type has a field for a hidden card.

The classes' names, which end in Seen, are the names of their OpenAPI schemas.
"""

from datetime import datetime
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, Struct

from deste.domain import unions
from deste.domain.cards import Card
from deste.domain.commands import CallOffReason, Level
from deste.domain.preset import Preset

Options = dict[str, str | int | bool | None]
Status = Literal["waiting", "cutting", "playing", "over"]
EndReason = Literal["played", "resigned", "called_off", "claimed", "idle"]
DeclaredBot = Annotated[
    bool, Meta(description="The player has declared itself a program. It is not the computer.")
]


class HumanSeat(Struct, frozen=True, tag_field="kind", tag="human", omit_defaults=True):
    name: str
    bot: DeclaredBot = False


class BotSeat(Struct, frozen=True, tag_field="kind", tag="bot"):
    level: Level


class OpenSeat(Struct, frozen=True, tag_field="kind", tag="open"):
    pass


SeatSeen = HumanSeat | BotSeat | OpenSeat


class Result(Struct, frozen=True):
    scores: tuple[int, ...]
    winner: int | None
    reason: EndReason


class Signature(Struct, frozen=True, forbid_unknown_fields=True):
    """An Ed25519 public key and its signature, both in base64url without padding."""

    key: str
    value: str


class PublicTable(Struct, frozen=True, tag_field="game"):
    """The base of each game's table as a viewer gets it. Its tag is the game's name."""

    @classmethod
    def of(cls, table: object) -> Self:
        """A view's table, for code that knows which game it is."""
        assert isinstance(table, cls)
        return table

    @property
    def running_score(self) -> tuple[int, ...]:
        """By team, as far as this viewer knows it."""
        raise NotImplementedError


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
    hints: bool = True
    rated: bool = False
    public: bool = False
    preset: Annotated[Preset | None, Meta(description="Set if nobody cuts this deal.")] = None


class SeatTakenSeen(PublicEvent, frozen=True, tag="seat_taken"):
    seat: int
    name: str
    bot: DeclaredBot = False


class SeatLeftSeen(PublicEvent, frozen=True, tag="seat_left"):
    seat: int
    freed: Annotated[bool, Meta(description="The host freed the seat, with `unseat`.")] = False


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
    move: "unions.Move | None" = None


class GameCarriedSeen(PublicEvent, frozen=True, tag="game_carried"):
    seat: int


class PlayerResignedSeen(PublicEvent, frozen=True, tag="player_resigned"):
    seat: int
    idle: Annotated[bool, Meta(description="A rated game was left for a day.")] = False


class RatingDecidedSeen(PublicEvent, frozen=True, tag="rating_decided"):
    """Follows the deal of a game that was created as rated."""

    counts: Annotated[bool, Meta(description="If not, the game is no longer `rated`.")]
    ratings: Annotated[tuple[int, ...], Meta(description="By seat, if it counts.")] = ()
    deviations: Annotated[tuple[int, ...], Meta(description="How unsure each rating is.")] = ()


class PlayerAwaySeen(PublicEvent, frozen=True, tag="player_away"):
    """The other side may now claim the game. On a clock, the computer moves at once."""

    seat: Annotated[int, Meta(description="Who missed two turns, or three days with no clock.")]


class PlayerReturnedSeen(PublicEvent, frozen=True, tag="player_returned"):
    """A move of the person's own also ends their absence, with no such event."""

    seat: Annotated[int, Meta(description="Who is back.")]


class GameClaimedSeen(PublicEvent, frozen=True, tag="game_claimed"):
    """The game is ended because an opponent is away."""

    seat: Annotated[int, Meta(description="Who claimed the game for their side.")]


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
    | GameCarriedSeen
    | PlayerResignedSeen
    | RatingDecidedSeen
    | PlayerAwaySeen
    | PlayerReturnedSeen
    | GameClaimedSeen
    | GameCalledOffSeen
    | GameEndedSeen
)
unions.extend("PublicEvent", *get_args(LifecycleEventSeen))
