"""Gives a description to each field and parameter that its declaration leaves without one."""

import tomllib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from importlib.resources import files
from typing import Any

Tables = dict[str, dict[str, str]]
"""By patterns for the owner's name, and then by the field's name."""

_TAG_FIELDS = ("type", "kind", "game")
_TAG = "Tells this shape from its alternatives."


def load() -> dict[str, Tables]:
    return tomllib.loads(files(__package__).joinpath("descriptions.toml").read_text("utf-8"))


def describe(document: dict[str, Any]) -> None:
    tables = load()
    for section, owner, name, field in fields(document):
        is_tag = name in _TAG_FIELDS and len(field.get("enum", ())) == 1
        if text := _TAG if is_tag else _look_up(tables[section], owner, name):
            field.setdefault("description", text)


def fields(document: dict[str, Any]) -> Iterator[tuple[str, str, str, dict[str, Any]]]:
    """The section of the descriptions, the schema or path, the name, and the field itself."""
    for owner, schema in document["components"]["schemas"].items():
        for name, field in schema.get("properties", {}).items():
            yield "schemas", owner, name, field
    for path, operations in document["paths"].items():
        for operation in operations.values():
            for parameter in operation.get("parameters", ()):
                yield "parameters", path, parameter["name"], parameter


def _look_up(tables: Tables, owner: str, name: str) -> str | None:
    for patterns, texts in tables.items():
        if name in texts and any(fnmatchcase(owner, it) for it in patterns.split()):
            return texts[name]
    return None
