"""Requests for hints, reviews and second tries, which the API queues and the bots service answers.

Each question has one key, which is empty until the answer comes, and always expires.
"""

from typing import NamedTuple

from deste.domain.public import PublicEvent
from deste.domain.redact import redact
from deste.domain.state import fold
from deste.domain.view import View
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.history import GameHistory


class Kind(NamedTuple):
    """A question expires after `timeout` seconds without progress, an answer after `kept`."""

    queue: str
    timeout: int
    kept: int


HINTS = Kind("hints", timeout=60, kept=600)
REVIEWS = Kind("reviews", timeout=600, kept=24 * 3600)
TRIES = Kind("tries", timeout=60, kept=600)

# How long an answer is kept that was made while the search was compiling.
ROUGH_SECONDS = 30

# Raise this when an answer changes its shape, so that no release reads another's.
_FORMAT = 1

_ASK = Script("""
if redis.call('SET', KEYS[1], '', 'NX', 'EX', ARGV[2]) then
  redis.call('XADD', KEYS[2], '*', 'id', ARGV[1])
end
""")


class Question(NamedTuple):
    """`number` is the count of moves made for a hint, the seat for a review, and the version for
    a try. A try's `moves` are the two to compare, as positions among the legal moves."""

    kind: Kind
    game: str
    number: int
    moves: tuple[int, ...] = ()

    @classmethod
    def of(cls, kind: Kind, ticket: str) -> "Question":
        game, number, *moves = ticket.split(":")
        return cls(kind, game, int(number), tuple(map(int, moves)))

    @property
    def job_id(self) -> str:
        return ":".join(map(str, (self.game, self.number, *self.moves)))

    @property
    def key(self) -> str:
        return keys.of("advice", f"{self.job_id}:{self.kind.queue}:{_FORMAT}")


async def ask(store: RedisClient, question: Question) -> None:
    """Queues a question once, however many ask it."""
    queue = keys.shared(question.kind.queue, question.game)
    await store.run(_ASK, [question.key, queue], question.job_id, question.kind.timeout)


async def read(store: RedisClient, question: Question) -> bytes | None:
    """None if nobody has asked lately."""
    answer: bytes | None = await store.call("GET", question.key)
    return answer


async def answer(store: RedisClient, question: Question, body: bytes, seconds: int) -> None:
    await store.call("SET", question.key, body, "EX", seconds)


def turn_at(history: GameHistory, version: int) -> tuple[View, list[PublicEvent]]:
    """All that the seat on turn at this version had seen by then."""
    entries = history.entries[:version]
    game = fold(entry.event for entry in entries)
    return redact(game, game.turn), [redact(entry, game.turn) for entry in entries]
