"""What the players were told, kept apart from the server so that it can be held to its word."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

_SECRETS = re.compile(r'"((?:10|[2-9TJQKA])[CDHS]|[0-9a-f]{64})"')


@dataclass
class SentCommand:
    """A command, and the answers to it. No answer at all leaves its fate open."""

    seat: int
    body: dict
    answers: set = field(default_factory=set)
    answered_at: float = 0


@dataclass
class Account:
    """One game. A viewer is a seat, or None for a spectator."""

    players: dict = field(default_factory=dict)
    commands: dict = field(default_factory=dict)
    frames: dict = field(default_factory=lambda: defaultdict(list))
    shown: set = field(default_factory=set)
    finished: bool = False

    def show(self, viewer, version, text):
        """Notes every card and hash in something that a viewer was sent."""
        self.shown.add((viewer, version, frozenset(_SECRETS.findall(text))))


@dataclass
class Ledger:
    """`retries` counts failed requests that were sent again. `violations` should stay empty.

    `on_sockets` counts the answers that came on a socket.
    """

    games: dict = field(default_factory=lambda: defaultdict(Account))
    moves: int = 0
    on_sockets: int = 0
    mischief: Counter = field(default_factory=Counter)
    retries: Counter = field(default_factory=Counter)
    violations: list = field(default_factory=list)
    slowest: float = 0
