"""A finished game from one seat: its chances, its costliest moves, and its luck."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, json

from deste.coach.endgame import is_decided
from deste.coach.estimates import Estimate, Turn, chance, least_loss, proven_loss
from deste.coach.reasons import Reason, why, why_not
from deste.domain import unions
from deste.domain.commands import Move
from deste.domain.public import Result
from deste.domain.view import View

Verdict = Literal[
    "forced",
    "timed_out",
    "hinted",
    "best",
    "good",
    "slip",
    "mistake",
    "blunder",
    "settled",
    "loose",
]

_EVEN = 0.5
# Well above the noise in a compiled estimate's margin. A rough one's is some times greater.
MANY_POINTS, _MANY_ROUGH_POINTS = 4, 7


class Judged(Struct, frozen=True):
    """A move made at `version`, when the best move would have won with `chance`."""

    version: int
    move: unions.Move
    chance: float
    cost: float
    verdict: Verdict


class Lesson(Struct, frozen=True):
    """`fault` speaks of the move made at `version`, and `why` of the better one."""

    version: int
    better: unions.Move
    why: Reason
    fault: Reason | None


class Review(Struct, frozen=True, tag_field="status", tag="done"):
    """Chances run from 0 to 1, a draw counting half, and `end` = 0.5 - `cost` + `luck`.

    There is a lesson for each move with a cost, the costliest first. `giveaways` are the moves
    that cost many points but no chance that could be shown, in the order of play.
    `end` is the result or, after a resignation, your chance when last on turn. `luck` is all
    that your moves don't explain. A `rough` review was made while the search was compiling.
    """

    moves: tuple[Judged, ...]
    lessons: tuple[Lesson, ...]
    cost: float
    luck: float
    end: float
    rough: bool
    giveaways: tuple[Lesson, ...] = ()


class Progress(Struct, frozen=True, tag_field="status", tag="working"):
    """`done` of `turns` are judged. Both are 0 until a worker has begun."""

    done: int = 0
    turns: int = 0


_ANSWER: json.Decoder[Review | Progress] = json.Decoder(Review | Progress)


def read_answer(said: bytes) -> Review | Progress:
    return _ANSWER.decode(said) if said else Progress()


def sum_up(
    estimated: Sequence[tuple[Turn, Sequence[Estimate]]], result: Result, seat: int, *, rough: bool
) -> Review:
    moves, lessons, giveaways, end = [], [], [], _EVEN
    for turn, estimates in estimated:
        view, played, best = turn.view, turn.played, estimates[0].best
        before = round(chance(estimates), 4)
        cost = min(round(proven_loss(turn, estimates), 4), before)
        end = before - cost
        if not played:
            continue
        loose = estimates[0].points >= (_MANY_ROUGH_POINTS if rough else MANY_POINTS)
        verdict = _verdict(turn, best, before, cost, loose)
        moves.append(Judged(view.version, played, before, cost, verdict))
        if cost:
            lessons.append((cost, _lesson(view, played, best)))
        elif loose and verdict in ("settled", "loose"):
            giveaways.append(_lesson(view, played, best))
    if result.reason == "played":
        end = _EVEN if result.winner is None else float(result.winner == seat % 2)
    lessons.sort(key=lambda costed: -costed[0])
    total = sum((move.cost for move in moves), 0.0)
    return Review(
        moves=tuple(moves),
        lessons=tuple(lesson for _, lesson in lessons),
        cost=round(total, 4),
        luck=round(end - _EVEN + total, 4),
        end=round(end, 4),
        rough=rough,
        giveaways=tuple(giveaways),
    )


def _lesson(view: View, played: Move, best: Move) -> Lesson:
    return Lesson(view.version, best, why(view, best, played), why_not(view, played, best))


def _verdict(turn: Turn, best: Move, before: float, cost: float, loose: bool) -> Verdict:
    if cost:
        times = cost / least_loss(turn.view)
        return "blunder" if times >= 5 else "mistake" if times >= 2.5 else "slip"
    if turn.timed_out:
        return "timed_out"
    if len(turn.view.legal) == 1:
        return "forced"
    if turn.played == turn.hint:
        return "hinted"
    if turn.played == best:
        return "best"
    return "settled" if is_decided(turn.view, before) else "loose" if loose else "good"
