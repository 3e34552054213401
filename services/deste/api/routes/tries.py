"""The route that judges a second try at a move that the review faulted."""

from typing import Annotated

import msgspec
from litestar import Response, post
from litestar.params import FromPath
from msgspec import Meta, Struct

from deste.api.coach_answers import WORKING, ask, await_answer, still_working
from deste.api.request import ApiRequest, seat_in
from deste.coach.estimates import Estimate
from deste.coach.review import Review, read_answer
from deste.coach.tries import TriedMove, judge, needs_trials
from deste.domain import unions
from deste.errors import Conflict, Illegal
from deste.workers.coach_jobs import REVIEWS, TRIES, Question, turn_at


class NewTry(Struct):
    """Another move for one of your turns in a finished game."""

    version: Annotated[
        int, Meta(ge=1, description="That of one of the review's `lessons` or `giveaways`.")
    ]
    move: Annotated[unions.Move, Meta(description="A move that was legal then.")]


@post(
    "/games/{id:str}/review/tries",
    summary="Try a faulted move again",
    status_code=200,
    responses={202: WORKING},
)
async def try_again(request: ApiRequest, id: FromPath[str], data: NewTry) -> Response[TriedMove]:
    player = await request.player()
    history = await request.services.handler.load(id)
    seat = seat_in(history.game, player)
    if history.game.result is None:
        raise Conflict("game_not_over", "A game has no review until it is over.")
    review = read_answer(await ask(request, Question(REVIEWS, id, seat), player.id))
    if not isinstance(review, Review):
        return still_working(review)
    lesson = {it.version: it for it in (*review.lessons, *review.giveaways)}.get(data.version)
    if lesson is None:
        raise Illegal("no_lesson", "The review finds no fault with your move at that `version`.")
    made = next(it for it in review.moves if it.version == data.version)
    view, _ = turn_at(history, data.version)
    if data.move not in view.legal:
        raise Illegal("no_such_move", "That `move` was not legal at that `version`.")
    trials: list[Estimate] = []
    if needs_trials(made, lesson, data.move):
        moves = (view.legal.index(lesson.better), view.legal.index(data.move))
        answer = await await_answer(request, Question(TRIES, id, data.version, moves), player.id)
        trials = msgspec.json.decode(answer, type=list[Estimate])
    return Response(judge(view, made, lesson, data.move, trials))


ROUTES = (try_again,)
