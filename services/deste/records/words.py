"""Events in plain English, for a fault that must be exact."""

from typing import Any

import msgspec

from deste.domain import events as e
from deste.domain.commands import Move, Play, Skip
from deste.event import Event


def move_in_words(move: Move) -> str:
    match move:
        case Play(card, pile):
            return f"plays {card}" + ("" if pile is None else f" on pile {pile}")
        case Skip():
            return "skips"
    return f"makes the move {_shown(move)}"


def event_in_words(event: Event) -> str:
    if isinstance(event, e.MoveMade):
        return f"seat {event.seat} {move_in_words(event.move)}"
    return f"`{event.__struct_config__.tag}`"


def difference(found: object, due: object) -> tuple[str, str, str]:
    """The path to the first place where two values differ, and what each holds there."""
    path, left, right = _first_difference("", _plain(found), _plain(due))
    return path.removeprefix("."), _shown(left), _shown(right)


def _first_difference(path: str, found: Any, due: Any) -> tuple[str, Any, Any]:
    if isinstance(found, dict) and isinstance(due, dict):
        for key in due | found:
            if found.get(key, ...) != due.get(key, ...):
                return _first_difference(
                    f"{path}.{key[:40]}", found.get(key, ...), due.get(key, ...)
                )
    if isinstance(found, list) and isinstance(due, list):
        for at, (left, right) in enumerate(zip([*found, ...], [*due, ...], strict=False)):
            if left != right:
                return _first_difference(f"{path}[{at}]", left, right)
    return path, found, due


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _shown(value: Any) -> str:
    return "nothing" if value is ... else msgspec.json.encode(value).decode()[:80]


def printable(text: str) -> str:
    """Somebody else's text, with no control codes left for a terminal to obey."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
