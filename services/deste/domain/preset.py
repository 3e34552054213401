"""Where the cards of a game come from, if they were fixed before its player sat down."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Preset(Struct, frozen=True, omit_defaults=True):
    """A deal that its player doesn't cut, since others get the same cards."""

    kind: Annotated[
        Literal["daily", "practice", "challenge"],
        Meta(description="The one ranked try at a day's deal, a later one, or a challenge taken."),
    ]
    date: Annotated[
        str | None, Meta(description="The day, as `YYYY-MM-DD`, if the cards are a daily deal's.")
    ] = None
    source: Annotated[
        str | None, Meta(description="In a challenge, the id of the game to beat.")
    ] = None
    cut: Annotated[
        str | None, Meta(description="In a challenge, the cut of the game to beat, if it had one.")
    ] = None
