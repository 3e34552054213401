"""Fields and their types, as HTML."""

import json
import re
from html import escape
from typing import Any

Json = dict[str, Any]

_LIMITS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "maxLength": "up to {} characters",
    "default": "default {}",
}


def rows(schema: Json) -> str:
    """A shape's fields, or a stream's frames by their names."""
    if frames := schema.get("oneOf"):
        return "".join(
            row(it["title"], it["properties"]["data"], it["description"]) for it in frames
        )
    required = schema.get("required", ())
    return "".join(
        row(name, it, it.get("description", ""), "" if name in required else "optional")
        for name, it in schema.get("properties", {}).items()
    )


def row(name: str, schema: Json, description: str, note: str = "") -> str:
    return (
        f"<dt><code>{escape(name)}</code> <small>{note}</small></dt>"
        f'<dd>{text(description)}<span class="type">{type_of(schema)}</span></dd>'
    )


def type_of(schema: Json) -> str:
    if name := shape_named(schema):
        words = link(name)
    elif tags := schema.get("discriminator", {}).get("mapping"):
        named = (link(it.rpartition("/")[2], tag) for tag, it in tags.items())
        words = "one of " + ", ".join(named)
    elif choices := schema.get("anyOf") or schema.get("oneOf"):
        words = " or ".join(map(type_of, choices))
    elif "enum" in schema:
        words = " or ".join(f"<code>{_json(it)}</code>" for it in schema["enum"])
    elif isinstance(schema.get("items"), dict):
        words = f"list, each {type_of(schema['items'])}"
    elif isinstance(schema.get("additionalProperties"), dict):
        words = f"object, each value {type_of(schema['additionalProperties'])}"
    else:
        words = escape(str(schema.get("type", "anything")))
    limits = [
        it.format(_json(schema[key])) for key, it in _LIMITS.items() if schema.get(key) is not None
    ]
    return f"{words} ({', '.join(limits)})" if limits else words


def shape_named(schema: Json) -> str:
    return str(schema.get("$ref", "")).rpartition("/")[2]


def link(shape: str, words: str = "") -> str:
    return f'<a href="#{escape(shape)}">{escape(words or shape)}</a>'


def paragraphs(markdown: str | None) -> str:
    return "".join(f"<p>{text(it)}</p>" for it in (markdown or "").split("\n\n") if it)


def text(markdown: str) -> str:
    """The descriptions use no Markdown but code spans."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(markdown))


def _json(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer()
    return escape(f"{value:.0f}" if whole else json.dumps(value, ensure_ascii=False))
