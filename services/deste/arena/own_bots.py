"""A programmer's own bot, named as `module:function`."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from deste.arena.game import Entrant, Turn
from deste.domain.commands import Move
from deste.errors import DesteError


class BotFailed(DesteError):
    """Holds only text, so that it can come back from another process."""


def own_bot(name: str) -> Entrant:
    return partial(_move, name, _function(name))


def _function(name: str) -> Callable[..., object]:
    module_name, _, attribute = name.partition(":")
    parts = [*module_name.split("."), attribute]
    if not all(map(str.isidentifier, parts)) or module_name.endswith(".py"):
        raise _failed(f"{name!r} is not module:function. For choose in my/bot.py: my.bot:choose.")
    # Python adds the current folder for `python -m`, but not for an installed command.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(
            f"{error.name}."
        ):
            raise _failed(f"There is no module {module_name}, in {here} or installed.") from error
        raise _failed(f"Importing {module_name} failed:\n{_trace(error)}") from error
    function: Callable[..., object] | None = getattr(module, attribute, None)
    if not callable(function):
        raise _failed(f"{module!r} has no function {attribute}.")
    try:
        inspect.signature(function).bind("view", "events", "seed")
    except (TypeError, ValueError) as error:
        raise _failed(f"{name} must take (view, events, seed): {error}.") from error
    return function


def _move(name: str, function: Callable[..., object], turn: Turn) -> Move:
    view = turn.view
    where = f"in seat {view.you} with the hand {' '.join(view.hand)}"
    try:
        # Copies of all that can be changed, since the game goes on using the originals.
        move = function(replace(view, options=dict(view.options)), list(turn.events), turn.seed)
    except (Exception, SystemExit) as error:
        raise _failed(f"{name} raised an error {where}:\n{_trace(error)}") from error
    if not isinstance(move, Move) or move not in view.legal:
        legal = ", ".join(map(repr, view.legal))
        raise _failed(f"{name} gave {move!r:.200} {where}. It must give one of `legal`: {legal}.")
    return view.legal[view.legal.index(move)]


def _trace(error: BaseException) -> str:
    """Without the frames of the arena and of importlib."""
    trace = traceback.TracebackException.from_exception(error)
    ours = (__file__, importlib.__file__, "<frozen importlib")
    trace.stack[:] = [frame for frame in trace.stack if not frame.filename.startswith(ours)]
    return "".join(trace.format()).rstrip()


def _failed(detail: str) -> BotFailed:
    return BotFailed("bot_failed", detail)
