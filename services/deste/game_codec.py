"""The codec for the events of every kind of game."""

from typing import Any, Literal

from deste.domain import unions
from deste.domain.cards import DECK, Cards
from deste.domain.events import MoveMade
from deste.eventlog.codec import Codec

# Matching `Card`'s pattern against a whole deck costs more than decoding all the moves.
_Cards: Any = tuple[Literal[DECK], ...]  # type: ignore[valid-type]

GAME_CODEC = Codec(
    unions.members("Event"),
    recurring=(MoveMade,),
    read_as={Cards: _Cards, tuple[Cards, ...]: tuple[_Cards, ...]},
)
