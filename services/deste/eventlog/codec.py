"""How an event is written in a stream.

An entry's id is `SEQ-0`, and its fields are `v1 ["deck_cut",0,"k3J9x"] at MILLISECONDS id COMMAND`.
The first field's name is the format version. Its value is the event's type and then its fields by
position, with defaults at the end left off. Redis stores the field names once for many entries.
"""

import functools
import operator
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec.structs import astuple, fields

from deste.event import Event

FORMAT = "v1"

_SHORT = {"card_played": "p", "pile_taken": "t", "hands_dealt": "h"}
"""The commonest types are stored as a letter. Spelt out, they would be a tenth of a game."""

_MAX_CACHED, _MAX_CACHED_LENGTH = 20_000, 64


class Codec:
    """The `recurring` kinds have few values, so each is decoded once. They must hold no name.

    `read_as` maps a field's type to one that admits the same values and is quicker to check.
    """

    def __init__(
        self,
        events: Iterable[type[Event]],
        recurring: tuple[type[Event], ...] = (),
        read_as: Mapping[Any, Any] | None = None,
    ) -> None:
        self._recurring = recurring
        self._cache: dict[str | bytes, Event] = {}
        self._events = {_row_of(event, read_as or {}): event for event in events}
        self._defaults = {
            event: [None, *(field.default for field in fields(event))]
            for event in self._events.values()
        }
        self._decode = msgspec.json.Decoder(functools.reduce(operator.or_, self._events)).decode

    def encode(self, event: Event) -> str:
        row, defaults = [_tag_of(type(event)), *astuple(event)], self._defaults[type(event)]
        while row[-1] == defaults[len(row) - 1]:
            row.pop()
        return msgspec.json.encode(row).decode()

    def decode(self, text: str | bytes) -> Event:
        """Raises msgspec.DecodeError."""
        if event := self._cache.get(text):
            return event
        row = self._decode(text)
        event = self._events[type(row)](*astuple(row))
        fits = len(text) <= _MAX_CACHED_LENGTH and len(self._cache) < _MAX_CACHED
        if fits and isinstance(event, self._recurring):
            self._cache[text] = event
        return event


@functools.cache
def _tag_of(event: type[Event]) -> str:
    tag = str(event.__struct_config__.tag)
    return _SHORT.get(tag, tag)


def _row_of(event: type[Event], read_as: Mapping[Any, Any]) -> Any:
    retyped = [
        (it.name, read_as[it.type], it.default) for it in fields(event) if it.type in read_as
    ]
    return msgspec.defstruct(
        event.__name__, retyped, bases=(event,), tag=_tag_of(event), array_like=True, frozen=True
    )
