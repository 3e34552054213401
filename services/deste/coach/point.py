"""One true thing to be said for or against a move."""

from typing import NamedTuple

Facts = dict[str, int | str]


class Point(NamedTuple):
    """Of two moves that share a `code`, it says more about the one with the greater `weight`."""

    code: str
    facts: Facts
    weight: int = 0
