"""Makes an upload's searched moves again, one at a time, and only when nothing else is waiting."""

import asyncio
from collections.abc import Iterator
from functools import partial
from itertools import islice

from deste.domain.state import Game, evolve
from deste.event import Entry
from deste.eventlog import queues
from deste.handler import CommandHandler
from deste.records.computer import ComputerCheck, is_searched
from deste.records.errors import Unsound
from deste.workers import upload_jobs
from deste.workers.bots.priority import Priority
from deste.workers.bots.search_pool import SearchPool
from deste.workers.coach_jobs import Question
from deste.workers.upload_jobs import UPLOADS

MOVES_PER_JOB = 24


async def continue_upload(handler: CommandHandler, pool: SearchPool, job_id: str) -> None:
    """Checks a few moves and queues the rest, so that a long match holds up no other upload."""
    question, store = Question.of(UPLOADS, job_id), handler.streams.store
    check = await upload_jobs.read(store, question)
    if check is None or check.done:
        return
    if not (entries := await upload_jobs.read_entries(store, question)):
        await store.call("DEL", question.key)
        return
    await pool.warm_up()
    moves = await asyncio.to_thread(list, islice(_searched(entries, check.seq), MOVES_PER_JOB))
    check.done = len(moves) < MOVES_PER_JOB
    for entry, game in moves:
        search = partial(_fault, entries[: entry.seq], game)
        check.seq = entry.seq
        check.fault = await pool.run(search, compiled=True, priority=Priority.UPLOAD)
        if check.fault:
            check.done = True
            break
    await upload_jobs.save(store, question, check)
    if not check.done:
        await queues.push(store, UPLOADS.queue, job_id)


def _searched(entries: list[Entry], after: int) -> Iterator[tuple[Entry, Game]]:
    """Each searched move after that event, with the game before it."""
    game = evolve(None, entries[0].event)
    for entry in entries[1:]:
        if entry.seq > after and is_searched(entry.event):
            yield entry, game
        game = evolve(game, entry.event)


def _fault(entries: list[Entry], game: Game) -> str | None:
    """What is wrong with the last entry's move, if anything."""
    computer = ComputerCheck()
    list(computer.watching(entries[:-1]))
    try:
        computer.check(entries[-1], game)
    except Unsound as fault:
        return fault.detail
    return None
