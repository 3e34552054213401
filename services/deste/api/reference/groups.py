"""The groups of routes, in the order in which a program needs them."""

from fnmatch import fnmatchcase
from typing import Any, NamedTuple

PREFIX = "/api/v1"


class _Group(NamedTuple):
    name: str
    description: str
    paths: str
    """Patterns, in the order shown. A path belongs to the first that it fits."""


_GROUPS = (
    _Group(
        "Players",
        "A token is all that a player needs. A program declares itself with `bot`.",
        "/players /me /players/* /me/games",
    ),
    _Group(
        "Playing",
        "Start or join a game, cut the deck, and then send one of `legal` at each of your turns.",
        "/games /invites/* /games/*/join /games/{id} /games/*/commands /games/*/deadline "
        "/games/*/carry",
    ),
    _Group(
        "Following live",
        "Each event comes once and in order. After a disconnect, resume from the last `seq`.",
        "/games/*/events /games/*/socket /me/changes /games/*/share",
    ),
    _Group(
        "Records",
        "A finished game holds its secret, so that anybody can deal it again and check it.",
        "/games/*/record /games/*/moves.csv /me/export /records",
    ),
    _Group(
        "Friends",
        "Reactions, rematches and invitations, for people who have shared a table.",
        "/games/*/reactions /games/*/rematch /games/*/tally /me/opponents /games/*/invite",
    ),
    _Group(
        "Quick match",
        "Public tables with strangers. Declared bots stay out.",
        "/quick-match /me/public-name /me/blocks* /games/*/blocks",
    ),
    _Group("Daily deal", "The same cards for everybody, once a day.", "/daily/* /games/*/par"),
    _Group(
        "Challenges",
        "A finished game's cards, for somebody else to play.",
        "/games/*/challenge /challenges/* /games/*/rivals*",
    ),
    _Group("Ratings", "From rated games against the computer.", "/me/ratings/* /games/*/rating"),
    _Group(
        "Coach",
        "A hint during a game, and a review after it.",
        "/games/*/hint /games/*/review*",
    ),
    _Group(
        "Devices",
        "One player on several devices, each with its own token and notifications.",
        "/me/links /me/recovery-key /devices /me/devices* /push/* /me/push*",
    ),
    _Group("Server", "Who runs this server, and whether it is up.", "/server *"),
)


def arrange(document: dict[str, Any]) -> None:
    """Tags each operation, and puts the paths in order."""
    patterns = [(pattern, group.name) for group in _GROUPS for pattern in group.paths.split()]

    def place(path: str) -> int:
        short = path.removeprefix(PREFIX)
        return next(at for at, (pattern, _) in enumerate(patterns) if fnmatchcase(short, pattern))

    document["tags"] = [{"name": it.name, "description": it.description} for it in _GROUPS]
    document["paths"] = dict(sorted(document["paths"].items(), key=lambda it: place(it[0])))
    for path, operations in document["paths"].items():
        for operation in operations.values():
            operation["tags"] = [patterns[place(path)][1]]
