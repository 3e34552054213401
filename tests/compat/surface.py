"""Describes what programs can rely on: Python names, commands and routes.

`released/` holds this description of 8d19afa. `python -m tests.compat.surface FOLDER` writes it.
"""

import ast
import importlib
import inspect
import json
import pkgutil
import sys
import textwrap
from pathlib import Path

import click

import deste
from deste.api.app import openapi_json
from deste.cli import main


def parameters(function):
    """Such as `["game", "seat=", "*", "fresh="]`, where `=` marks a default."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    written = []
    for it in found:
        if it.kind is it.KEYWORD_ONLY and not any(word.startswith("*") for word in written):
            written.append("*")
        stars = {it.VAR_POSITIONAL: "*", it.VAR_KEYWORD: "**"}.get(it.kind, "")
        written.append(stars + it.name + "=" * (it.default is not it.empty))
    return written


def members(kind):
    """The public methods, with their parameters, and attributes that our own classes give it."""
    names = set()
    for base in kind.__mro__:
        if base.__module__.startswith("deste"):
            names |= {*vars(base), *vars(base).get("__annotations__", ()), *_set_on_self(base)}
    return {
        name: parameters(it) if inspect.isroutine(it := getattr(kind, name, None)) else None
        for name in sorted(names)
        if not name.startswith("_")
    }


def describe(value):
    if inspect.isclass(value) and value.__module__.startswith("deste"):
        return {"parameters": parameters(value), "members": members(value)}
    if inspect.isfunction(inspect.unwrap(value)):
        return {"parameters": parameters(value)}
    return {}


def python_names():
    found = pkgutil.walk_packages(deste.__path__, "deste.")
    modules = [importlib.import_module(it.name) for it in found if "._" not in it.name]
    return {
        module.__name__: {name: describe(getattr(module, name)) for name in _defined_in(module)}
        for module in modules
    }


def commands():
    context = click.Context(main)
    return {
        name: {
            it.name: {
                "flags": it.opts,
                "required": it.required,
                "variable": it.envvar,
                "takes": 0 if getattr(it, "is_flag", False) else it.nargs,
            }
            for it in main.get_command(context, name).params
        }
        for name in main.list_commands(context)
    }


def routes():
    """The OpenAPI document without its prose."""

    def bare(value):
        if isinstance(value, list):
            return list(map(bare, value))
        if not isinstance(value, dict):
            return value
        prose = [key for key in ("description", "summary") if isinstance(value.get(key), str)]
        return {key: bare(it) for key, it in value.items() if key not in prose}

    document = json.loads(openapi_json())
    return bare(document["paths"] | document["components"]["schemas"])


def _set_on_self(kind):
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(kind)))
    except OSError:
        return set()
    return {
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if isinstance(node.value, ast.Name) and node.value.id == "self"
    }


def _defined_in(module):
    tree = ast.parse(Path(module.__file__).read_text())
    imported = {
        alias.asname or alias.name.partition(".")[0]
        for node in tree.body
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    own = {
        name
        for name, value in vars(module).items()
        if not name.startswith("_") and name not in imported and not inspect.ismodule(value)
    }
    return sorted(own.union(getattr(module, "__all__", ())))


if __name__ == "__main__":
    for name, part in (("python", python_names()), ("commands", commands()), ("routes", routes())):
        lines = (f"{json.dumps(key)}: {json.dumps(it)}" for key, it in part.items())
        Path(sys.argv[1], f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
