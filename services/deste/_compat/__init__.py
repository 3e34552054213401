"""Keeps released names working after they have moved. `released.toml` lists them.

Importing this package adds an import hook, so no other module holds an old name or uses one.
"""

import functools
import inspect
import runpy
import sys
import tomllib
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from pkgutil import resolve_name
from types import CodeType, ModuleType
from typing import Any

_TABLE = tomllib.loads(Path(__file__).with_name("released.toml").read_text())
_MODULES, _NAMES, _MEMBERS, _PARAMETERS, _WRAPPERS = (
    _TABLE[section] for section in ("modules", "names", "members", "parameters", "wrappers")
)
_CHANGED = {key.partition(":")[0] for key in (*_NAMES, *_MEMBERS, *_PARAMETERS, *_WRAPPERS)}


class _Finder:
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, name = fullname.partition(".")
        if package != "deste" or not (name in _MODULES or name in _CHANGED):
            return None
        spec = PathFinder.find_spec(fullname, path)
        if spec and spec.origin:
            spec.loader = _ChangedLoader(fullname, spec.origin)
            return spec
        is_package = any(other.startswith(f"{name}.") for other in _MODULES)
        return ModuleSpec(fullname, _MovedLoader(fullname, __file__), is_package=is_package)


class _MovedLoader(SourceFileLoader):
    """Loads a module that is gone, as an empty one that looks names up elsewhere."""

    def exec_module(self, module: ModuleType) -> None:
        _add_old_names(module)

    def get_code(self, fullname: str) -> CodeType:
        """For `python -m`."""
        source = f"import {__name__} as compat; compat.run_moved({fullname!r})"
        return compile(source, fullname, "exec")


class _ChangedLoader(SourceFileLoader):
    """Loads a module of today, and adds the names, members and parameters that it had."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module)
        for path, renamed in _entries(_PARAMETERS, module):
            _wrap(module, path, functools.partial(_with_old_parameters, renamed=renamed))
        for path, decorator in _entries(_WRAPPERS, module):
            _wrap(module, path, resolve_name(f"deste.{decorator}"))
        for path, members in _entries(_MEMBERS, module):
            for old, new in members.items():
                setattr(getattr(module, path), old, _OldMember(new))


class _OldMember:
    """Stands for the member's new name, or for a `module:function` that does its job."""

    def __init__(self, new: str) -> None:
        self._new = new

    def __get__(self, instance: object, owner: type) -> Any:
        if ":" in self._new:
            return resolve_name(f"deste.{self._new}").__get__(instance, owner)
        return getattr(owner if instance is None else instance, self._new)

    def __set__(self, instance: object, value: object) -> None:
        setattr(instance, self._new, value)


def run_moved(fullname: str) -> None:
    runpy.run_module(f"deste.{_MODULES[fullname.partition('.')[2]]}", run_name="__main__")


def _entries(table: dict[str, Any], module: ModuleType) -> list[tuple[str, Any]]:
    prefix = module.__name__.partition(".")[2] + ":"
    return [(key.removeprefix(prefix), it) for key, it in table.items() if key.startswith(prefix)]


def _wrap(module: ModuleType, path: str, decorator: Callable[[Any], Any]) -> None:
    *owners, name = path.split(".")
    owner = functools.reduce(getattr, owners, module)
    setattr(owner, name, decorator(getattr(owner, name)))


def _add_old_names(module: ModuleType) -> None:
    name, moved = module.__name__.partition(".")[2], dict(_entries(_NAMES, module))

    def look_up(attribute: str) -> Any:
        if attribute in moved:
            value = resolve_name(f"deste.{moved[attribute]}")
            renamed = _PARAMETERS.get(f"{name}:{attribute}")
            return _with_old_parameters(value, renamed) if renamed else value
        if f"{name}.{attribute}" in _MODULES:
            return import_module(f"deste.{name}.{attribute}")
        successor = import_module(f"deste.{_MODULES[name]}") if name in _MODULES else None
        if attribute == "__all__":
            return [it for it in (*vars(successor or module), *moved) if not it.startswith("_")]
        if successor and not attribute.startswith("__"):
            return getattr(successor, attribute)
        raise AttributeError(f"module {module.__name__!r} has no attribute {attribute!r}")

    vars(module).setdefault("__getattr__", look_up)


def _with_old_parameters(function: Callable[..., Any], renamed: dict[str, str]) -> Any:
    @functools.wraps(function)
    def call(*args: Any, **keywords: Any) -> Any:
        if not keywords:
            return function(*args)
        return function(*args, **{renamed.get(name, name): it for name, it in keywords.items()})

    signature, old = inspect.signature(function), {new: old for old, new in renamed.items()}
    parameters = [
        it.replace(name=old.get(it.name, it.name)) for it in signature.parameters.values()
    ]
    vars(call)["__signature__"] = signature.replace(parameters=parameters)
    return call


sys.meta_path.insert(0, _Finder())
