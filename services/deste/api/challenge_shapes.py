"""The answers of the routes for challenges."""

from typing import Annotated

from msgspec import Meta, Struct

from deste.domain.public import Options, Result, SeatSeen


class ChallengeCode(Struct):
    """What a challenge's link holds."""

    code: Annotated[str, Meta(description="The link is `/c/CODE`. It is the same every time.")]


class Rival(Struct):
    """One person's game on a challenge's cards."""

    id: Annotated[str, Meta(description="The game's id.")]
    seats: Annotated[tuple[SeatSeen, ...], Meta(description="Who played it.")]
    seat: Annotated[int, Meta(description="The person's seat.")]
    result: Annotated[Result | None, Meta(description="Null while it is being played.")]


class Challenge(Struct):
    """What there is to beat. It shows no card."""

    game: Annotated[str, Meta(description="The kind of game.")]
    options: Annotated[Options, Meta(description="The rules of its table.")]
    source: Annotated[Rival, Meta(description="The game to beat.")]
    hinted: Annotated[bool, Meta(description="The challenger took a hint, so you may too.")]
    stand_in: Annotated[
        bool, Meta(description="`plain-1` made some of the computer's moves in the game to beat.")
    ]
    own: Annotated[
        Rival | None, Meta(description="Your game on these cards. For the challenger, `source`.")
    ]


class Rivals(Struct):
    """The games that yours can be compared with."""

    source: Annotated[Rival | None, Meta(description="The game that yours was to beat, if any.")]
    takers: Annotated[list[Rival], Meta(description="The latest 100 that took your challenge.")]
