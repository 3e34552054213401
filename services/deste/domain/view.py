"""A game's state as one seat may see it."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from deste.domain import unions
from deste.domain.cards import Cards
from deste.domain.preset import Preset
from deste.domain.public import Options, Result, SeatSeen, Signature, Status


class View(Struct, frozen=True):
    """What one seat may see. For a spectator `you` is null, and the hand is empty."""

    id: str
    game: str
    options: Options
    version: int
    status: Status
    commitment: str
    invite: str | None
    seats: tuple[SeatSeen, ...]
    host: int
    uncut: tuple[int, ...]
    clock: int | None
    offline: bool
    you: int | None
    dealer: int | None
    turn: int | None
    hand: Cards
    legal: "tuple[unions.Move, ...]"
    table: "unions.PublicTable | None"
    result: Result | None
    commitment_signature: Signature | UnsetType = UNSET
    carried: bool | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    rated: bool | UnsetType = UNSET
    public: bool | UnsetType = UNSET
    away: Annotated[
        tuple[int, ...] | UnsetType,
        Meta(description="The seats whose people have stopped playing. Left out if empty."),
    ] = UNSET
    preset: Annotated[Preset | UnsetType, Meta(description="Set if nobody cut this deal.")] = UNSET
