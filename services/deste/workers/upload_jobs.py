"""Uploads whose computer moves need a search, which the API queues and the bots service checks."""

import hashlib
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from deste.domain import unions
from deste.domain.events import GameCreated, Human
from deste.event import Entry, Event
from deste.eventlog.redis.client import RedisClient
from deste.workers import coach_jobs
from deste.workers.coach_jobs import Kind, Question

UPLOADS = Kind("uploads", timeout=600, kept=600)

_EVENTS: msgspec.json.Decoder[list[Event]] = msgspec.json.Decoder(list[unions.Event])


class Check(msgspec.Struct):
    """The moves up to event `seq` are the computer's own, unless that event has a `fault`."""

    seq: int = 0
    done: bool = False
    fault: str | None = None


def encode(entries: Sequence[Entry]) -> bytes:
    """Without the player, whom an erasure could not find here."""
    created, *rest = (entry.event for entry in entries)
    assert isinstance(created, GameCreated)
    seats = tuple(Human("") if isinstance(seat, Human) else seat for seat in created.seats)
    return msgspec.json.encode([replace(created, seats=seats), *rest])


def question_for(id: str, events: bytes) -> Question:
    """Two different games under one id must not share an answer."""
    return Question(UPLOADS, id, int.from_bytes(hashlib.sha256(events).digest()[:16], "big"))


async def ask(store: RedisClient, question: Question, events: bytes) -> None:
    await store.call("SET", _events_key(question), events, "EX", UPLOADS.timeout)
    await coach_jobs.ask(store, question)


async def read(store: RedisClient, question: Question) -> Check | None:
    """None if nobody has asked lately."""
    answer = await coach_jobs.read(store, question)
    return None if answer is None else msgspec.json.decode(answer or b"{}", type=Check)


async def read_entries(store: RedisClient, question: Question) -> list[Entry]:
    """Empty if they have expired."""
    events = await store.call("GETEX", _events_key(question), "EX", UPLOADS.timeout)
    return [Entry(seq, 0, event) for seq, event in enumerate(_EVENTS.decode(events or b"[]"), 1)]


async def save(store: RedisClient, question: Question, check: Check) -> None:
    await coach_jobs.answer(store, question, msgspec.json.encode(check), UPLOADS.kept)
    if check.done:
        await store.call("DEL", _events_key(question))


def _events_key(question: Question) -> str:
    return f"{question.key}:events"
