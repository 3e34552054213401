"""The record's JSON Schema, made from the types that write and read it."""

import json
from functools import cache
from typing import Any

import msgspec

from deste.domain import unions
from deste.domain.rules import GAMES
from deste.records.record import FORMAT_VERSION, Record, Stamp

_NEVER_WRITTEN = ("player", "secret", "invite")
_DIGEST = {"type": "string", "pattern": "^[0-9a-f]{64}$"}


@cache
def record_schema() -> dict[str, Any]:
    (_, any_event, _), types = msgspec.json.schema_components([Record, unions.Event, Stamp])
    record, stamp = types.pop("Record"), types.pop("Stamp")
    for described in types.values():
        described.pop("description", None)
        for field in _NEVER_WRITTEN:
            described["properties"].pop(field, None)
    for event in unions.members("Event"):
        described = types[event.__name__]
        described["properties"] = stamp["properties"] | described["properties"]
        described["required"] = stamp["required"] + described["required"]
    record["properties"] |= {
        "format_version": {"const": FORMAT_VERSION},
        "game": {"enum": list(GAMES)},
        "commitment": _DIGEST,
        "secret": _DIGEST,
        "cuts": {"type": "array", "items": {"type": "string", "pattern": "^[0-9a-zA-Z]{1,64}$"}},
        "events": {"type": "array", "items": {"anyOf": any_event["anyOf"]}},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **record,
        "title": "Deste record",
        "description": "A finished game with nothing hidden.",
        "$defs": types,
    }


if __name__ == "__main__":
    print(json.dumps(record_schema(), indent=2))
