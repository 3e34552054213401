"""Computes hints and reviews, in steps short enough for a live move to run between them."""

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
from deste.workers.coach_jobs import HINTS, REVIEWS, ROUGH_SECONDS, Question

ESTIMATES_PER_JOB = 6

_SAVE_ESTIMATES = Script("""
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('EXPIRE', KEYS[1], ARGV[3])
""")


async def give_hint(handler: CommandHandler, pool: SearchPool, job_id: str) -> None:
    question, store = Question.of(HINTS, job_id), handler.streams.store
    if await coach_jobs.read(store, question) != b"":
        return
    history = await handler.load(question.game)
    game, warm = history.game, pool.warm
    if game.moves == question.number and game.turn is not None:
        search = partial(suggest, redact(game, game.turn), history.public_events(game.turn), warm)
        move = await pool.run(search, compiled=warm, priority=Priority.HINT)
        await coach_jobs.answer(store, question, msgspec.json.encode(move), HINTS.kept)


async def continue_review(handler: CommandHandler, pool: SearchPool, job_id: str) -> None:
    """Makes a few estimates and queues the rest, so a long match holds up no other review.

    Each estimate is stored as it is made, so any worker can go on where another died.
    """
    question, store = Question.of(REVIEWS, job_id), handler.streams.store
    answer = await coach_jobs.read(store, question)
    if answer is None or isinstance(read_answer(answer), Review):
        return
    history, seat, warm = await handler.load(question.game), question.number, pool.warm
    assert history.game.result
    events = history.public_events(seat)
    estimates_key = f"{question.key}:{'looks' if warm else 'rough'}"
    flat = await store.call("HGETALL", estimates_key)
    saved = {
        int(version): estimates for version, estimates in zip(flat[::2], flat[1::2], strict=True)
    }
    turns = [
        (turn, msgspec.json.decode(saved.get(turn.view.version, b"[]"), type=list[Estimate]))
        for turn in turns_of(history, seat)
    ]
    for _ in range(ESTIMATES_PER_JOB):
        if unsettled := next((each for each in turns if not is_settled(*each)), None):
            turn, estimates = unsettled
            search = partial(estimate, turn, events[: turn.view.version], estimates, warm)
            estimates.append(await pool.run(search, compiled=warm, priority=Priority.REVIEW))
            field = (turn.view.version, msgspec.json.encode(estimates))
            await store.run(_SAVE_ESTIMATES, [estimates_key], *field, REVIEWS.timeout)
    done = sum(is_settled(*each) for each in turns)
    if done < len(turns):
        progress = msgspec.json.encode(Progress(done, len(turns)))
        await coach_jobs.answer(store, question, progress, REVIEWS.timeout)
        await queues.push(store, REVIEWS.queue, job_id)
    else:
        review = msgspec.json.encode(sum_up(turns, history.game.result, seat, rough=not warm))
        await coach_jobs.answer(store, question, review, REVIEWS.kept if warm else ROUGH_SECONDS)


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
