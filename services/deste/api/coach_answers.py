"""Puts a question to the coach, within the asker's limits, and waits for the bots service."""

from functools import partial
from typing import Any

from litestar import Response
from litestar.openapi import ResponseSpec

from deste.api import limits
from deste.api.polling import poll
from deste.api.request import ApiRequest
from deste.coach.review import Progress
from deste.errors import Busy
from deste.workers import coach_jobs
from deste.workers.coach_jobs import HINTS, REVIEWS, TRIES, Question

WAIT_SECONDS = 6
WORKING = ResponseSpec(Progress, generate_examples=False, description="Not ready: ask again")
_RATES = {
    HINTS: (limits.HINTS, limits.ADDRESS_HINTS),
    TRIES: (limits.HINTS, limits.ADDRESS_HINTS),
    REVIEWS: (limits.REVIEWS, limits.ADDRESS_REVIEWS),
}


async def ask(request: ApiRequest, question: Question, player: str) -> bytes:
    """The coach's answer so far. Only a new question counts against the limits."""
    services = request.services
    if (answer := await coach_jobs.read(services.store, question)) is not None:
        return answer
    own, shared = _RATES[question.kind]
    await services.limits.spend(own, player)
    await services.limits.spend(shared, request.address)
    await coach_jobs.ask(services.store, question)
    return b""


async def await_answer(request: ApiRequest, question: Question, player: str) -> bytes:
    await ask(request, question, player)
    read = partial(coach_jobs.read, request.services.store, question)
    if answer := await poll(read, bool, WAIT_SECONDS):
        return answer
    raise Busy("coach_busy", "The coach is busy. Ask again in a moment.")


def still_working(progress: Progress) -> Response[Any]:
    """A review takes many searches, so a request that needs one is not kept waiting for it."""
    return Response(progress, status_code=202, headers={"Retry-After": "1"})
