"""The OpenAPI document describes itself, and a page shows it."""

import json
import re
from fnmatch import fnmatchcase

import httpx
import pytest
from jsonschema import Draft202012Validator

from deste.api.reference import descriptions, page
from tests.support.processes import TIMEOUT


@pytest.fixture
def document(server):
    return httpx.get(f"{server.url}/schema/openapi.json", timeout=TIMEOUT).json()


def test_every_field_and_parameter_has_a_description(document):
    fields = list(descriptions.fields(document))

    assert len(fields) > 300
    assert [(owner, name) for _, owner, name, it in fields if not it.get("description")] == []


def test_every_written_description_is_in_the_document(document):
    used = list(descriptions.fields(document))

    assert [
        (patterns, name)
        for section, tables in descriptions.load().items()
        for patterns, texts in tables.items()
        for name, text in texts.items()
        if not any(
            (found[0], found[2], found[3].get("description")) == (section, name, text)
            and any(fnmatchcase(found[1], it) for it in patterns.split())
            for found in used
        )
    ] == []


@pytest.mark.parametrize(
    ("options", "fits"),
    [
        ({"target": 101}, True),
        ({"cover": "rank"}, True),
        ({"target": 100}, False),
        ({"target": 101, "cover": "rank"}, False),
    ],
)
def test_options_are_typed(document, options, fits):
    new_game = Draft202012Validator(document | {"$ref": "#/components/schemas/NewGame"})

    assert new_game.is_valid({"game": "pisti", "seats": ["me"], "options": options}) is fits


def test_every_route_is_in_a_group_and_no_words_are_the_frameworks(document):
    grouped = {}
    for path, operations in document["paths"].items():
        for operation in operations.values():
            grouped.setdefault(*operation["tags"], set()).add(path)

    assert list(grouped) == [it["name"] for it in document["tags"]]
    assert grouped["Server"] == {"/api/v1/server", "/healthz"}
    assert not re.search("fulfilled|URL follows", json.dumps(document))


def test_the_streams_frames_are_as_the_document_says(api, document):
    frame = Draft202012Validator(document | {"$ref": "#/components/schemas/StreamFrame"})
    game, players = api.table(clock=600)
    due = {"message", "heartbeat", "clock", "presence"}

    with players[0].listen(game, beat=1, company="true") as stream:
        while due:
            sent = {"event": "message"} | next(stream)
            if "data" in sent:
                frame.validate(sent)
                due.discard(sent["event"])
    assert not frame.is_valid({"event": "clock", "data": {"seats": [], "watching": 0}})


def test_the_page_has_every_route_and_shape_and_loads_only_its_own_files(server, document):
    html = httpx.get(f"{server.url}/schema", timeout=TIMEOUT).text
    anchors = set(re.findall(r' id="([^"]+)"', html))
    links = set(re.findall(r'(?:href|src)="([^"]+)"', html))

    operations = {it["operationId"] for path in document["paths"].values() for it in path.values()}
    assert operations | set(document["components"]["schemas"]) <= anchors
    assert {link[1:] for link in links if link.startswith("#")} <= anchors
    for link in (link for link in links if not link.startswith("#")):
        assert re.match("/(?!/)", link)
        assert httpx.get(server.url + link).status_code == 200


def test_the_page_keeps_a_description_as_text(document):
    marked = json.loads(json.dumps(document).replace("The game's id.", "<img> `<b>`"))

    assert "&lt;img&gt; <code>&lt;b&gt;</code>" in page.render(marked)
