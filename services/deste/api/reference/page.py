"""The OpenAPI document as one page of HTML, with no script."""

from html import escape

from deste.api.reference import fields
from deste.api.reference.fields import Json, paragraphs, text
from deste.api.reference.groups import PREFIX
from deste.api.reference.live import CLIENT_FRAME, STREAM_FRAME

_FIRST_GAME = (
    ("POST /players", '{"name": "Ada", "bot": true}'),
    ("POST /games", '{"game": "pisti", "seats": ["me", "bot:medium"]}'),
    ("POST /games/{id}/commands", '{"id": "c1", "type": "cut", "entropy": "k3J9x"}'),
    ("GET /games/{id}/events", "Accept: text/event-stream"),
    ("POST /games/{id}/commands", '{"id": "c2", "type": "play", "card": "7H", "version": 5}'),
)
_SHAPES = {
    "Commands": (("Command",), "Each has an `id` of your choosing, and is safe to send again."),
    "Events": (("Seen",), "A field that you may not see is left out."),
    "Frames": (("Frame", "Signal"), "What the socket and the event streams send."),
    "Other shapes": (("",), "The bodies and answers above, and their parts."),
}
"""By heading: the endings of the shapes' names, and an introduction."""


def render(document: Json) -> str:
    info, schemas = document["info"], document["components"]["schemas"]
    routes = {it["name"]: _routes(document, it) for it in document["tags"]}
    shapes = {heading: _shapes(schemas, heading) for heading in _SHAPES}
    sections = "".join(
        f'<section><h2 id="{_anchor(name)}">{escape(name)}</h2>{html}</section>'
        for name, html in (routes | shapes).items()
    )
    steps = "".join(
        f"<li><code><b>{request}</b></code><code>{escape(sent)}</code></li>"
        for request, sent in _FIRST_GAME
    )
    title = f"{escape(info['title'])} API"
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<link rel="stylesheet" href="/schema/page.css"><link rel="icon" href="/icons/icon.svg">'
        f'<header id="top"><h1><img src="/icons/icon.svg" alt="">{title}</h1>'
        f"{paragraphs(info['description'])}"
        '<p><a href="/schema/openapi.json">OpenAPI document</a> · '
        '<a href="/schema/record.json">Record schema</a> · <a href="/">Play</a></p></header>'
        f"<nav>{_links('Routes', routes)}{_links('Shapes', shapes)}</nav>"
        f"<main><h2>A first game</h2><ol>{steps}</ol>{sections}</main>"
        '<a class="up" href="#top" aria-label="To the top">↑</a></html>'
    )


def _links(heading: str, sections: dict[str, str]) -> str:
    links = "".join(f'<a href="#{_anchor(name)}">{escape(name)}</a>' for name in sections)
    return f"<strong>{heading}</strong>{links}"


def _routes(document: Json, tag: Json) -> str:
    operations = "".join(
        _operation(method, path, operation, document["components"]["schemas"])
        for path, by_method in document["paths"].items()
        for method, operation in sorted(by_method.items(), key=lambda it: it[0] == "delete")
        if tag["name"] in operation["tags"]
    )
    return f'{paragraphs(tag["description"])}<div class="routes">{operations}</div>'


def _operation(method: str, path: str, operation: Json, schemas: Json) -> str:
    parts = [paragraphs(operation.get("description"))]
    if operation.get("security") == [{}]:
        parts.append("<p>Needs no token.</p>")
    if not path.startswith(PREFIX):
        parts.append(f"<p>Not under <code>{PREFIX}</code>.</p>")
    if parameters := operation.get("parameters"):
        parts.append(f"<h3>Parameters</h3><dl>{''.join(map(_parameter, parameters))}</dl>")
    for key, heading in (("requestBody", "Body"), (CLIENT_FRAME, "Each frame that you send")):
        if key in operation:
            parts.append(_message(heading, operation[key], schemas))
    for status, answer in operation["responses"].items():
        if status != "default":
            parts.append(_message(f"{status} {text(answer['description'])}", answer, schemas))
    shown = escape(path.removeprefix(PREFIX)).replace("/", "<wbr>/")
    return (
        f'<details id="{escape(operation["operationId"])}"><summary>'
        f'<b class="{method}">{method.upper()}</b><code>{shown}</code>'
        f"<span>{text(operation['summary'])}</span></summary>{''.join(parts)}</details>"
    )


def _parameter(parameter: Json) -> str:
    """Litestar calls an optional one nullable, though it can only be left out."""
    schema = parameter["schema"]
    choices = [it for it in schema.get("oneOf", ()) if it != {"type": "null"}]
    shown = schema | {"oneOf": choices}
    return fields.row(parameter["name"], shown, parameter["description"], parameter["in"])


def _message(heading: str, message: Json, schemas: Json) -> str:
    """With the fields of the outermost shape, so that a route can be read in one place."""
    parts = []
    for media, content in message.get("content", {"": {}}).items():
        schema = content.get("schema", {})
        name = fields.shape_named(content.get(STREAM_FRAME) or schema.get("items", schema))
        kind = fields.type_of(schema) if media.endswith("json") else escape(media)
        parts.append(f'<h3>{heading} <span class="type">{kind}</span></h3>')
        if name:
            parts.append(f"<dl>{fields.rows(schemas[name])}</dl>")
    return "".join(parts)


def _shapes(schemas: Json, heading: str) -> str:
    names = sorted(name for name in schemas if _heading_of(name) == heading)
    articles = "".join(
        f'<article id="{escape(name)}"><h3>{escape(name)}</h3>'
        f"{paragraphs(schemas[name].get('description'))}<dl>{fields.rows(schemas[name])}</dl>"
        "</article>"
        for name in names
    )
    index = " ".join(map(fields.link, names))
    return f'{paragraphs(_SHAPES[heading][1])}<p class="index">{index}</p>{articles}'


def _heading_of(shape: str) -> str:
    return next(heading for heading, (endings, _) in _SHAPES.items() if shape.endswith(endings))


def _anchor(name: str) -> str:
    return "section-" + name.lower().replace(" ", "-")
