"""Types of fields and parameters that several routes take."""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from deste.domain.rules import GAMES

if TYPE_CHECKING:
    GameName = str
else:
    GameName = Literal[tuple(GAMES)]

TypedCode = Annotated[str, Meta(min_length=1, max_length=200)]
