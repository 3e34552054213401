"""Routes for hints and reviews. They only ask and wait: the bots service does the searching."""

import asyncio
import time
from functools import partial

import msgspec
from litestar import Response, get, post
from litestar.openapi import ResponseSpec
from litestar.params import FromPath

from deste import advice
from deste.advice import HINTS, REVIEWS, Question
from deste.api import limits
from deste.api.call import Call, seat_in
from deste.coach.reasons import Reason, why
from deste.coach.review import Progress, Review, read_answer
from deste.errors import Busy, Conflict, Illegal
from deste.play import Order
from deste.rules.commands import Move, TakeHint
from deste.rules.events import HintGiven
from deste.rules.game import Game
from deste.rules.sight import see

HINT_SECONDS = 6
_MOVE: msgspec.json.Decoder[Move] = msgspec.json.Decoder(Move)
_RATES = {
    HINTS: (limits.HINTS, limits.ADDRESS_HINTS),
    REVIEWS: (limits.REVIEWS, limits.ADDRESS_REVIEWS),
}
_WORKING = ResponseSpec(Progress, generate_examples=False, description="Not ready: ask again")


class Hint(msgspec.Struct):
    """`version` is the game's, now that the hint is in its history."""

    version: int
    move: Move
    reason: Reason


@post("/games/{id:str}/hint", summary="The coach's move for this turn, and why", status_code=200)
async def take_hint(request: Call, id: FromPath[str]) -> Hint:
    player, games = await request.player(), request.backend.games
    story = await games.load(id)
    game = story.game
    seat = seat_in(game, player)
    _require_turn(game, seat)
    if not game.hinted:
        move = await _await_hint(request, Question(HINTS, id, game.moves), player.id)
        # Recorded here and not by the worker, so that nobody is charged a hint that never came.
        story = await games.handle(id, partial(_record, game.moves, seat, move))
        if story.game.moves != game.moves or story.game.result:
            raise Conflict("stale_version", "The game moved on while the coach was thinking.")
    view, given = see(story.game, seat), story.entries[-1].event
    assert isinstance(given, HintGiven)
    return Hint(view.version, given.move, why(view, given.move))


@get(
    "/games/{id:str}/review",
    summary="The coach's review of your moves in a finished game",
    responses={202: _WORKING},
)
async def read_review(request: Call, id: FromPath[str]) -> Response[Review | Progress]:
    player = await request.player()
    game = await request.game(id)
    question = Question(REVIEWS, id, seat_in(game, player))
    if game.result is None:
        raise Conflict("game_not_over", "A game has no review until it is over.")
    answer = read_answer(await _consult(request, question, player.id))
    if isinstance(answer, Review):
        return Response(answer)
    return Response(answer, status_code=202, headers={"Retry-After": "1"})


async def _consult(request: Call, question: Question, player: str) -> bytes:
    """What the coach has said so far. Only a new question counts against the limits."""
    backend = request.backend
    if (said := await advice.read(backend.store, question)) is not None:
        return said
    own, shared = _RATES[question.kind]
    await backend.limits.spend(own, player)
    await backend.limits.spend(shared, request.address)
    await advice.ask(backend.store, question)
    return b""


async def _await_hint(request: Call, question: Question, player: str) -> Move:
    said: bytes | None = await _consult(request, question, player)
    began = time.monotonic()
    while not said:
        if (waited := time.monotonic() - began) > HINT_SECONDS:
            raise Busy("coach_busy", "The coach is busy. Ask again in a moment.")
        await asyncio.sleep(0.02 + waited / 10)
        said = await advice.read(request.backend.store, question)
    return _MOVE.decode(said)


def _record(moves: int, seat: int, move: Move, game: Game) -> Order | None:
    unchanged = game.moves == moves and not game.result and not game.hinted
    return Order(seat, TakeHint(move)) if unchanged else None


def _require_turn(game: Game, seat: int) -> None:
    if game.result:
        raise Illegal("game_over", "This game is over. Ask for its review instead.")
    if game.turn is None:
        raise Illegal("not_started", "There is no hint before the cards are dealt.")
    if game.turn != seat:
        raise Illegal("not_your_turn", "Hints are given on your own turn.")


ROUTES = (take_hint, read_review)
