"""The OpenAPI document as one page of HTML, with no script."""

import json
import re
from collections.abc import Iterable
from html import escape
from typing import Any

Json = dict[str, Any]

_LIMITS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "maxLength": "up to {} characters",
    "default": "default {}",
}


def render(document: Json) -> str:
    info, schemas = document["info"], document["components"]["schemas"]
    groups: dict[str, list[str]] = {}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            groups.setdefault(operation["tags"][0], []).append(_operation(method, path, operation))
    groups["Shapes"] = [_schema(name, schema) for name, schema in schemas.items()]
    title = f"{escape(info['title'])} API"
    links = "".join(f'<a href="#{_anchor(name)}">{escape(name)}</a>' for name in groups)
    sections = "".join(
        f'<section><h2 id="{_anchor(name)}">{escape(name)}</h2>{"".join(parts)}</section>'
        for name, parts in groups.items()
    )
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<link rel="stylesheet" href="/schema/page.css"><link rel="icon" href="/icons/icon.svg">'
        f"<header><h1>{title}</h1>{_paragraphs(info['description'])}"
        '<p><a href="/schema/openapi.json">OpenAPI document</a> · '
        '<a href="/schema/record.json">Schema of a record</a> · <a href="/">Play</a></p></header>'
        f"<nav>{links}</nav><main>{sections}</main></html>"
    )


def _operation(method: str, path: str, operation: Json) -> str:
    parameters = [
        _row(it["name"], it["schema"], it.get("description"), it["in"], it["required"])
        for it in operation.get("parameters", ())
    ]
    if body := operation.get("requestBody"):
        parameters.append(f"<dt>Body</dt><dd>{_content(body)}</dd>")
    answers = [
        f"<dt>{'Else' if status == 'default' else status}</dt><dd>{_content(answer)}</dd>"
        for status, answer in operation["responses"].items()
    ]
    token = "<p>Needs no token.</p>" if operation.get("security") == [{}] else ""
    return (
        f'<details id="{escape(operation["operationId"])}"><summary>'
        f'<b class="{method}">{method.upper()}</b> <code>{escape(path).replace("/", "<wbr>/")}'
        f"</code> <span>{_text(operation.get('summary', ''))}</span></summary>"
        f"{_paragraphs(operation.get('description'))}{token}"
        f"{_list('Takes', parameters)}{_list('Answers', answers)}</details>"
    )


def _schema(name: str, schema: Json) -> str:
    rows = "".join(
        _row(field, it, it.get("description"), "", field in schema.get("required", ()))
        for field, it in schema.get("properties", {}).items()
    )
    shape = f"<dl>{rows}</dl>" if rows else f"<p>{_type(schema)}</p>"
    about = _paragraphs(schema.get("description"))
    return f'<article id="{escape(name)}"><h3>{escape(name)}</h3>{about}{shape}</article>'


def _row(name: str, schema: Json, description: str | None, place: str, required: bool) -> str:
    notes = ", ".join(filter(None, (place, "" if required else "optional")))
    return (
        f"<dt><code>{escape(name)}</code> <small>{notes}</small></dt>"
        f'<dd><span class="type">{_type(schema)}</span> {_text(description or "")}</dd>'
    )


def _content(message: Json) -> str:
    shapes = [
        _type(it.get("schema", {})) if media.endswith("json") else f"<code>{escape(media)}</code>"
        for media, it in message.get("content", {}).items()
    ]
    return " or ".join(shapes) or _text(message.get("description", ""))


def _type(schema: Json) -> str:
    if reference := schema.get("$ref"):
        name = escape(reference.rpartition("/")[2])
        words = f'<a href="#{name}">{name}</a>'
    elif choices := schema.get("anyOf") or schema.get("oneOf"):
        words = " or ".join(map(_type, choices))
    elif "enum" in schema:
        words = " or ".join(f"<code>{_json(it)}</code>" for it in schema["enum"])
    elif isinstance(schema.get("items"), dict):
        words = f"list of [{_type(schema['items'])}]"
    elif isinstance(schema.get("additionalProperties"), dict):
        words = f"object of [{_type(schema['additionalProperties'])}]"
    else:
        words = escape(str(schema.get("type", "anything")))
    limits = [
        it.format(_json(schema[key])) for key, it in _LIMITS.items() if schema.get(key) is not None
    ]
    return f"{words} ({', '.join(limits)})" if limits else words


def _list(heading: str, rows: Iterable[str]) -> str:
    return f"<h3>{heading}</h3><dl>{joined}</dl>" if (joined := "".join(rows)) else ""


def _paragraphs(text: str | None) -> str:
    return "".join(f"<p>{_text(it)}</p>" for it in (text or "").split("\n\n") if it)


def _text(markdown: str) -> str:
    """The descriptions use no Markdown but code spans."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(markdown))


def _json(value: object) -> str:
    return escape(json.dumps(value, ensure_ascii=False))


def _anchor(name: str) -> str:
    return "section-" + name.lower().replace(" ", "-")
