"""Every name that the package defines is used somewhere. `_compat/` keeps no name alive."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]


def trees(*folders):
    files = (file for folder in folders for file in (ROOT / folder).rglob("*.py"))
    return {it: ast.parse(it.read_text()) for it in files if not it.parent.name.endswith("compat")}


def defined(tree):
    """Top-level names. A decorated function may be a route or a command, which is found by name."""
    for node in tree.body:
        match node:
            case ast.ClassDef(name) | ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                if not any("click." in ast.unparse(it) for it in node.decorator_list):
                    yield name
            case ast.Assign([target]) | ast.AnnAssign(target):
                yield from (it.id for it in ast.walk(target) if isinstance(it, ast.Name))


def used(tree):
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Load()) | ast.Attribute(_, name) | ast.alias(name):
                yield name


def dead(sources, users):
    alive = {name for tree in users for name in used(tree)}
    return [
        f"{file}: {name}"
        for file, tree in sources.items()
        for name in defined(tree)
        if name not in alive and not name.startswith("__")
    ]


def test_no_name_in_the_package_is_unused():
    assert dead(trees("services"), trees("services", "tuning", "tests").values()) == []


def test_an_unused_name_is_found():
    tree = ast.parse("A, B = 1, 2\ndef f(): return A\nclass C: pass\nf()")

    assert dead({"file": tree}, [tree]) == ["file: B", "file: C"]
