"""Schemathesis, against a real server: no 500, and no departure from the OpenAPI document."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from jsonschema import Draft202012Validator

from tests.support.api import ok
from tests.support.processes import TIMEOUT

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance,response_headers_conformance"
)
# After one of these, the rest of a run would only find 401.
ENDING_THE_TOKEN = ("sign_out_others", "sign_out_device", "forget_me")


def test_every_shape_in_the_document_is_a_json_schema(server):
    document = httpx.get(f"{server.url}/schema/openapi.json", timeout=TIMEOUT).json()
    shapes = document["components"]["schemas"]

    assert len(shapes) > 20
    for shape in shapes.values():
        Draft202012Validator.check_schema(shape)


def test_the_routes_that_end_a_token_answer_as_documented(api, server):
    paths = httpx.get(f"{server.url}/schema/openapi.json", timeout=TIMEOUT).json()["paths"]
    deletes = {it["delete"]["operationId"]: path for path, it in paths.items() if "delete" in it}

    for path in map(deletes.get, ENDING_THE_TOKEN):
        me = api.player()
        [device] = me.get("/me/devices")["devices"]
        answer = me.http.delete(server.url + path.format(id=device["id"]))

        assert (answer.status_code, answer.content) == (204, b"")
        assert "content" not in paths[path]["delete"]["responses"]["204"]


@pytest.mark.slow
@pytest.mark.parametrize("stage", ["any", "waiting", "playing", "over"])
def test_schemathesis_finds_nothing(api, server, tmp_path, stage):
    """Generated ids would only find 404, so three of the runs are given a real game."""
    me = api.player()
    settings, only = "", [f"--exclude-operation-id={it}" for it in ENDING_THE_TOKEN]
    if stage != "any":
        if stage == "waiting":
            game = me.create("pisti", ["me", "open"])["id"]
        else:
            game = (
                me.await_turn(me.start("piles"))["id"]
                if stage == "playing"
                else me.finished()["id"]
            )
        settings, only = (
            f'[parameters]\n"path.id" = "{game}"\n',
            ["--include-path-regex", "[{]id[}]"],
        )
    (tmp_path / "schemathesis.toml").write_text(settings)
    command = [
        Path(sys.executable).with_name("schemathesis"),
        *("run", f"{server.url}/schema/openapi.json", "--checks", CHECKS, *only),
        *("--header", f"Authorization: Bearer {me.token}", "--header", "Accept: application/json"),
        *("--phases", "coverage,fuzzing" if stage == "any" else "fuzzing"),
        *("--max-examples", "20", "--seed", "1", "--suppress-health-check", "all", "--no-color"),
    ]

    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)

    assert done.returncode == 0, done.stdout[-6000:]
    assert ok(me.http.get("/me"))["id"] == me.id
