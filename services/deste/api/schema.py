"""The OpenAPI document."""

from http import HTTPStatus
from importlib.metadata import version
from typing import Any

import msgspec
from litestar import Litestar, Response
from litestar.openapi import OpenAPIConfig
from litestar.openapi.spec import Components, SecurityScheme

from deste.api import problems
from deste.api.auth import COOKIE
from deste.api.reference import descriptions, groups, live
from deste.domain.rules import GAMES

_ABOUT = """\
Pişti and Piles, for programs: JSON under `/api/v1`. There is no sign-up. `POST /players` gives a \
token, to send as `Authorization: Bearer`.

Any route may answer with a `Problem`, as in RFC 9457: its `code` is stable, and its `detail` says \
what to do."""
_LITESTAR_WORDS = ("Request fulfilled", "Document created")


def config() -> OpenAPIConfig:
    schemes: dict[str, Any] = {
        "token": SecurityScheme("http", scheme="bearer"),
        "cookie": SecurityScheme("apiKey", name=COOKIE, security_scheme_in="cookie"),
    }
    return OpenAPIConfig(
        title="Deste",
        version=version("deste"),
        description=_ABOUT,
        components=Components(security_schemes=schemes),
        security=[{name: []} for name in schemes],
        operation_id_creator=lambda handler, *_: handler.handler_name,
    )


def document(app: Litestar) -> dict[str, Any]:
    """Litestar's routes, with msgspec's own schemas: those are what is validated and sent."""
    described = app.openapi_schema.to_schema()
    slots: list[tuple[dict[str, Any], Any]] = []
    for route in app.routes:
        for handler in getattr(route, "route_handlers", ()):
            for method in handler.http_methods:
                path = described["paths"].get(route.path_format, {})
                if operation := path.get(method.lower()):
                    _name_statuses(operation["responses"])
                    slots += _slots(operation, handler)
    options: list[tuple[dict[str, Any], Any]] = [({}, it.options) for it in GAMES.values()]
    slots += options
    schemas, components = msgspec.json.schema_components(
        [kind for _, kind in slots], ref_template="#/components/schemas/{name}"
    )
    for (slot, _), schema in zip(slots, schemas, strict=True):
        slot["schema"] = schema
    described["components"]["schemas"] = dict(sorted(components.items()))
    _type_options(components, [slot["schema"] for slot, _ in options])
    live.describe(described)
    groups.arrange(described)
    descriptions.describe(described)
    return described


def _name_statuses(responses: dict[str, Any]) -> None:
    for status, response in responses.items():
        if response["description"].startswith(_LITESTAR_WORDS):
            response["description"] = HTTPStatus(int(status)).phrase


def _type_options(components: dict[str, Any], choices: list[dict[str, Any]]) -> None:
    """Structs hold options as a mapping, since their type depends on the game."""
    for schema in components.values():
        if field := schema.get("properties", {}).get("options"):
            for mapping in field.get("anyOf", [field]):
                if mapping["type"] == "object":
                    mapping["anyOf"] = choices


def _slots(operation: dict[str, Any], handler: Any) -> list[tuple[dict[str, Any], Any]]:
    """Lays out an operation's errors, and gives the places for schemas with the type of each."""
    responses = operation["responses"]
    failure: dict[str, Any] = {}
    responses.pop("400", None)
    # Litestar gives a body to every handler that returns a Response.
    responses.get("204", {}).pop("content", None)
    responses["default"] = {"description": "A problem", "content": {problems.MEDIA_TYPE: failure}}
    slots: list[tuple[dict[str, Any], Any]] = [(failure, problems.Problem)]
    if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
        slots.append((body, handler.parsed_data_field.annotation))
    returns = handler.parsed_fn_signature.return_type
    answer = (
        returns.inner_types[0] if returns.is_subclass_of(Response) and returns.args else returns
    )
    for status, response in responses.items():
        if status.startswith("2") and (sent := response.get("content", {}).get("application/json")):
            own = (handler.responses or {}).get(int(status))
            slots.append((sent, own.data_container if own else answer.annotation))
    return slots
