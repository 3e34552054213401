"""Finds what a record uses that only a later release can know."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from deste.domain import unions
from deste.domain.rules import GAMES
from deste.records.errors import NeedsUpdate
from deste.records.record import Stamp

Unknown = tuple[str, str]
"""An error code, and the thing in words."""


def require_understood(document: dict[str, Any]) -> None:
    """Raises NeedsUpdate. What is merely of the wrong shape is left for the replay to refuse."""
    for code, what in _in_record(document):
        raise NeedsUpdate(code, f"This release doesn't know {what}.")


def _in_record(document: dict[str, Any]) -> Iterator[Unknown]:
    game, events = document.get("game"), document.get("events")
    if isinstance(game, str) and game not in GAMES:
        yield "unknown_game", f"the game {_quoted(game)}"
    for event in events if isinstance(events, list) else ():
        if isinstance(event, dict):
            fields = {name: event[name] for name in event if name not in Stamp.__struct_fields__}
            yield from _in_value(fields, _event_type(), "event")
            if event.get("type") == "game_created" and event.get("game") == game:
                yield from _in_setup(event)


def _in_setup(created: dict[str, Any]) -> Iterator[Unknown]:
    game, options, seats = (created.get(name) for name in ("game", "options", "seats"))
    if not (isinstance(game, str) and isinstance(options, dict) and isinstance(seats, list)):
        return
    rules = GAMES[game]
    for name, value in options.items():
        try:
            msgspec.convert({name: value}, rules.options)
        except msgspec.ValidationError:
            yield "unknown_option", f"the option {_quoted(name)} set to {_quoted(value)}"
    if len(seats) > 1 and len(seats) not in rules.seat_counts:
        yield "unknown_value", f"{game} for {len(seats)}"


def _in_value(value: object, kind: inspect.Type, name: str) -> Iterator[Unknown]:
    kinds = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    if isinstance(value, dict):
        yield from _in_object(value, [k for k in kinds if isinstance(k, inspect.StructType)], name)
        return
    for each in kinds:
        if isinstance(value, list) and isinstance(each, inspect.CollectionType):
            for item in value:
                yield from _in_value(item, each.item_type, name)
        elif isinstance(each, inspect.LiteralType) and _is_other_word(value, each):
            yield "unknown_value", f"the {name} {_quoted(value)}"


def _is_other_word(value: object, words: inspect.LiteralType) -> bool:
    return isinstance(value, str) and value not in words.values


def _in_object(
    value: dict[str, Any], structs: list[inspect.StructType], name: str
) -> Iterator[Unknown]:
    if not structs:
        return
    tag_field = structs[0].tag_field
    tag = value.get(tag_field or "")
    struct = next((it for it in structs if not tag_field or it.tag == tag), None)
    if struct is None:
        if isinstance(tag, str):
            code = "unknown_event" if name == "event" else "unknown_value"
            yield code, f"the {name} {_quoted(tag)}"
        return
    fields = {field.encode_name: field.type for field in struct.fields}
    for key, inner in value.items():
        if key in fields:
            yield from _in_value(inner, fields[key], key)
        elif key != tag_field:
            yield "unknown_field", f"the field {_quoted(key)} of `{struct.tag or name}`"


@cache
def _event_type() -> inspect.Type:
    return inspect.type_info(unions.Event)


def _quoted(value: object) -> str:
    return repr(value[:40]) if isinstance(value, str) else msgspec.json.encode(value).decode()[:40]
