"""Answers the questions put to the coach, in pieces so small that a live move can come between."""

from collections.abc import Iterator
from functools import partial

import msgspec

from deste.coach.estimates import Estimate, Turn, estimate, is_settled
from deste.coach.hints import suggest
from deste.coach.review import Progress, Review, read_answer, sum_up
from deste.domain.commands import ComputerMove, Move, TakeHint
from deste.domain.decide import cause
from deste.domain.redact import redact
from deste.domain.state import evolve
from deste.eventlog import queues
from deste.eventlog.redis.client import Script
from deste.handler import CommandHandler
from deste.history import GameHistory
from deste.workers import coach_jobs
from deste.workers.bots.priority import Priority
from deste.workers.bots.search_pool import SearchPool
from deste.workers.coach_jobs import HINTS, REVIEWS, Question

ESTIMATES_PER_JOB = 6
_ROUGH_SECONDS = 30

_NOTE = Script("""
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('EXPIRE', KEYS[1], ARGV[3])
""")


async def give_hint(handler: CommandHandler, pool: SearchPool, ticket: str) -> None:
    question, store = Question.of(HINTS, ticket), handler.streams.store
    if await coach_jobs.read(store, question) != b"":
        return
    history = await handler.load(question.game)
    game, warm = history.game, pool.warm
    if game.moves == question.number and game.turn is not None:
        think = partial(suggest, redact(game, game.turn), history.public_events(game.turn), warm)
        move = await pool.run(think, compiled=warm, rank=Priority.HINT)
        await coach_jobs.answer(store, question, msgspec.json.encode(move), HINTS.kept)


async def continue_review(handler: CommandHandler, pool: SearchPool, ticket: str) -> None:
    """Takes a few looks and then rejoins the queue, so a long match holds up no other review.

    Each look is stored as it is taken, so any worker can go on where another died.
    """
    question, store = Question.of(REVIEWS, ticket), handler.streams.store
    said = await coach_jobs.read(store, question)
    if said is None or isinstance(read_answer(said), Review):
        return
    history, seat, warm = await handler.load(question.game), question.number, pool.warm
    assert history.game.result
    events = history.public_events(seat)
    notes = f"{question.key}:{'looks' if warm else 'rough'}"
    flat = await store.call("HGETALL", notes)
    noted = {int(version): looks for version, looks in zip(flat[::2], flat[1::2], strict=True)}
    studied = [
        (turn, msgspec.json.decode(noted.get(turn.view.version, b"[]"), type=list[Estimate]))
        for turn in turns_of(history, seat)
    ]
    for _ in range(ESTIMATES_PER_JOB):
        if unsettled := next((each for each in studied if not is_settled(*each)), None):
            turn, looks = unsettled
            think = partial(estimate, turn, events[: turn.view.version], looks, warm)
            looks.append(await pool.run(think, compiled=warm, rank=Priority.REVIEW))
            note = (turn.view.version, msgspec.json.encode(looks))
            await store.run(_NOTE, [notes], *note, REVIEWS.timeout)
    done = sum(is_settled(*each) for each in studied)
    if done < len(studied):
        progress = msgspec.json.encode(Progress(done, len(studied)))
        await coach_jobs.answer(store, question, progress, REVIEWS.timeout)
        await queues.push(store, REVIEWS.queue, ticket)
    else:
        review = msgspec.json.encode(sum_up(studied, history.game.result, seat, rough=not warm))
        await coach_jobs.answer(store, question, review, REVIEWS.kept if warm else _ROUGH_SECONDS)


def turns_of(history: GameHistory, seat: int) -> Iterator[Turn]:
    """Each turn of a finished game, as the seat saw it just before moving."""
    game = evolve(None, history.entries[0].event)
    hint: Move | None = None
    for entry in history.entries[1:]:
        if game.turn == seat and (caused := cause(game, entry.event)):
            match caused[1]:
                case TakeHint(move):
                    hint = move
                case ComputerMove(move):
                    yield Turn(redact(game, seat), move, timed_out=True)
                case command:
                    played = command if isinstance(command, Move) else None
                    yield Turn(redact(game, seat), played, hint)
        game = evolve(game, entry.event)
        hint = hint if game.hinted else None
