"""Runs the trials that compare a second try with the coach's move."""

from functools import partial

import msgspec

from deste.coach.estimates import TRIALS
from deste.coach.tries import trial
from deste.handler import CommandHandler
from deste.workers import coach_jobs
from deste.workers.bots.priority import Priority
from deste.workers.bots.search_pool import SearchPool
from deste.workers.coach_jobs import ROUGH_SECONDS, TRIES, Question, turn_at


async def run_trials(handler: CommandHandler, pool: SearchPool, job_id: str) -> None:
    question, store = Question.of(TRIES, job_id), handler.streams.store
    if await coach_jobs.read(store, question) != b"":
        return
    history, warm = await handler.load(question.game), pool.warm
    view, events = turn_at(history, question.number)
    better, tried = (view.legal[at] for at in question.moves)
    trials = [
        await pool.run(
            partial(trial, view, events, better, tried, number, warm),
            compiled=warm,
            priority=Priority.HINT,
        )
        for number in range(1, TRIALS + 1)
    ]
    kept = TRIES.kept if warm else ROUGH_SECONDS
    await coach_jobs.answer(store, question, msgspec.json.encode(trials), kept)
