"""Requests for hints and reviews, which the API queues and the bots service answers.

Each question has one key, which is empty until the answer comes, and always expires.
"""

from typing import NamedTuple

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script


class Kind(NamedTuple):
    """A question expires after `timeout` seconds without progress, an answer after `kept`."""

    queue: str
    timeout: int
    kept: int


HINTS = Kind("hints", timeout=60, kept=600)
REVIEWS = Kind("reviews", timeout=600, kept=24 * 3600)

# Raise this when an answer changes its shape, so that no release reads another's.
_FORMAT = 1

_ASK = Script("""
if redis.call('SET', KEYS[1], '', 'NX', 'EX', ARGV[2]) then
  redis.call('XADD', KEYS[2], '*', 'id', ARGV[1])
end
""")


class Question(NamedTuple):
    """`number` is the count of moves made for a hint, and the seat for a review."""

    kind: Kind
    game: str
    number: int

    @classmethod
    def of(cls, kind: Kind, ticket: str) -> "Question":
        game, _, number = ticket.partition(":")
        return cls(kind, game, int(number))

    @property
    def job_id(self) -> str:
        return f"{self.game}:{self.number}"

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
