"""Routes for hints and reviews. They only ask and wait: the bots service does the searching."""

from functools import partial

import msgspec
from litestar import Response, get, post
from litestar.openapi import ResponseSpec
from litestar.params import FromPath

from deste.api.coach_answers import WORKING, ask, await_answer, still_working
from deste.api.request import ApiRequest, seat_in
from deste.coach.reasons import Reason, why
from deste.coach.review import Progress, Review, read_answer
from deste.domain import unions
from deste.domain.commands import Move, TakeHint
from deste.domain.events import HintGiven
from deste.domain.redact import redact
from deste.domain.state import Game
from deste.errors import Conflict, Illegal
from deste.handler import CommandRequest
from deste.workers.coach_jobs import HINTS, REVIEWS, Question

_MOVE: msgspec.json.Decoder[Move] = msgspec.json.Decoder(unions.Move)


class Hint(msgspec.Struct):
    """`version` is the game's, now that the hint is in its history."""

    version: int
    move: unions.Move
    reason: Reason


@post("/games/{id:str}/hint", summary="The coach's move for this turn, and why", status_code=200)
async def take_hint(request: ApiRequest, id: FromPath[str]) -> Hint:
    player, handler = await request.player(), request.services.handler
    history = await handler.load(id)
    game = history.game
    seat = seat_in(game, player)
    _require_turn(game, seat)
    if not game.hinted:
        move = _MOVE.decode(await await_answer(request, Question(HINTS, id, game.moves), player.id))
        # Recorded here and not by the worker, so that nobody is charged a hint that never came.
        history = await handler.handle(id, partial(_record, game.moves, seat, move))
        if history.game.moves != game.moves or history.game.result:
            raise Conflict("stale_version", "The game moved on while the coach was thinking.")
    view = redact(history.game, seat)
    given = next(it.event for it in reversed(history.entries) if isinstance(it.event, HintGiven))
    return Hint(view.version, given.move, why(view, given.move))


@get(
    "/games/{id:str}/review",
    summary="The coach's review of your moves in a finished game",
    responses={202: ResponseSpec(Review | Progress, False, WORKING.description)},
)
async def read_review(request: ApiRequest, id: FromPath[str]) -> Response[Review | Progress]:
    player = await request.player()
    game = await request.game(id)
    question = Question(REVIEWS, id, seat_in(game, player))
    if game.result is None:
        raise Conflict("game_not_over", "A game has no review until it is over.")
    answer = read_answer(await ask(request, question, player.id))
    return Response(answer) if isinstance(answer, Review) else still_working(answer)


def _record(moves: int, seat: int, move: Move, game: Game) -> CommandRequest | None:
    unchanged = game.moves == moves and not game.result and not game.hinted
    return CommandRequest(seat, TakeHint(move)) if unchanged else None


def _require_turn(game: Game, seat: int) -> None:
    if game.result:
        raise Illegal("game_over", "This game is over. Ask for its review instead.")
    if not game.hints:
        raise Illegal("no_hints", "This game is played without hints.")
    if game.turn is None:
        raise Illegal("not_started", "There is no hint before the cards are dealt.")
    if game.turn != seat:
        raise Illegal("not_your_turn", "Hints are given on your own turn.")


ROUTES = (take_hint, read_review)
