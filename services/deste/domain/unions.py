"""Unions of the types of all registered games, which msgspec needs to decode or describe a field.

A field names one in quotes, as "unions.Move", so that it is looked up on first use and not on
import. To a type checker each is just its base class.
"""

import functools
import operator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from deste.domain.commands import Move as Move
    from deste.domain.public import PublicEvent as PublicEvent
    from deste.domain.public import PublicTable as PublicTable
    from deste.domain.table import Table as Table
    from deste.event import Event as Event

_MEMBERS: dict[str, list[type]] = {
    name: [] for name in ("Event", "Move", "PublicEvent", "PublicTable", "Table")
}


def extend(name: str, *types: type) -> None:
    if name in globals():
        raise RuntimeError("A game must be registered before the API or a codec is imported.")
    _MEMBERS[name] += types


def members(name: str) -> tuple[Any, ...]:
    __getattr__(name)
    return tuple(_MEMBERS[name])


def __getattr__(name: str) -> Any:
    if name not in _MEMBERS:
        raise AttributeError(name)
    return globals().setdefault(name, functools.reduce(operator.or_, _MEMBERS[name]))
