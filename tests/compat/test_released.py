"""What 8d19afa released keeps working. Never change `released/`: add to `deste/_compat/`."""

import importlib
import json
from pathlib import Path

import pytest

from tests.compat import surface


def released(part):
    return json.loads(Path(__file__).with_name("released").joinpath(f"{part}.json").read_text())


def accepts(now, before):
    """Whether every call that fitted the parameters `before` fits those of `now`."""
    if before is None:
        return True
    if now is None:
        return False
    positional = before[: next((n for n, it in enumerate(before) if it[0] == "*"), len(before))]
    in_order = [it.rstrip("=") for it in now[: len(positional)]] == [
        it.rstrip("=") for it in positional
    ]
    kept = all(it in now or f"{it}=" in now for it in before if it != "*")
    return in_order and kept and all(it in before or it[-1] == "=" or it[0] == "*" for it in now)


def covers(now, before):
    """Whether a part of the OpenAPI document has only gained since."""
    if isinstance(before, dict):
        return isinstance(now, dict) and all(covers(now.get(k), it) for k, it in before.items())
    if isinstance(before, list):
        return isinstance(now, list) and all(any(covers(a, b) for a in now) for b in before)
    return now == before


def breaks_in(module, names):
    for name, before in names.items():
        if not hasattr(module, name):
            yield f"{name} is gone"
            continue
        now = surface.describe(getattr(module, name)) if before else {}
        if not accepts(now.get("parameters"), before.get("parameters")):
            yield f"{name} took {before['parameters']}, and takes {now.get('parameters')}"
        for member, took in before.get("members", {}).items():
            if member not in now.get("members", ()):
                yield f"{name}.{member} is gone"
            elif not accepts(takes := now["members"][member], took):
                yield f"{name}.{member} took {took}, and takes {takes}"


def test_every_python_name_is_importable_with_its_parameters_and_methods():
    breaks = [
        f"{module}: {fault}"
        for module, names in released("python").items()
        for fault in breaks_in(importlib.import_module(module), names)
    ]

    assert not breaks, "\n".join(breaks)


def test_every_command_keeps_its_flags_and_requires_no_more():
    now = surface.commands()
    for command, before in released("commands").items():
        for flag in before.values():
            optional = flag | {"required": False}
            assert any(covers(it, flag) or covers(it, optional) for it in now[command].values())
        required = [it["flags"] for it in before.values() if it["required"]]
        assert all(it["flags"] in required for it in now[command].values() if it["required"])


def test_every_route_and_schema_has_only_gained():
    now = surface.routes()

    assert [name for name, it in released("routes").items() if not covers(now.get(name), it)] == []


def test_no_request_requires_more_than_it_did():
    now, before = surface.routes(), released("routes")
    for path in (name for name in before if name.startswith("/")):
        for method, operation in before[path].items():
            asked = now[path][method].get("parameters", [])
            assert all(it in operation["parameters"] for it in asked if it["required"])
            body = json.dumps(operation.get("requestBody"))
            for schema in (name for name in before if f'/{name}"' in body):
                assert now[schema]["required"] == before[schema]["required"]


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        (["a", "b=", "*", "c="], True),
        (["a=", "b=", "d=", "*", "c=", "e="], True),
        (["b=", "a=", "*", "c="], False),
        (["a", "b", "*", "c="], False),
        (["a", "b=", "*", "other="], False),
        (["a", "b=", "*", "c=", "needed"], False),
    ],
)
def test_a_changed_signature_is_noticed(now, fits):
    assert accepts(now, ["a", "b=", "*", "c="]) is fits
