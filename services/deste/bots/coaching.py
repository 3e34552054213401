"""Answers the questions put to the coach, in pieces so small that a live move can come between."""

from collections.abc import Iterator
from functools import partial

import msgspec

from deste import advice
from deste.advice import HINTS, REVIEWS, Question
from deste.bots.precedence import Rank
from deste.bots.thinkers import Thinkers
from deste.coach.hints import suggest
from deste.coach.looks import Look, Turn, is_settled, look
from deste.coach.review import Progress, Review, read_answer, sum_up
from deste.log import queues
from deste.log.store import Script
from deste.play import Games
from deste.rules.commands import ComputerMove, Move, TakeHint
from deste.rules.decide import cause
from deste.rules.game import evolve
from deste.rules.sight import see
from deste.story import Story

LOOKS_AT_A_SITTING = 6
_ROUGH_SECONDS = 30

_NOTE = Script("""
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('EXPIRE', KEYS[1], ARGV[3])
""")


async def give_hint(games: Games, thinkers: Thinkers, ticket: str) -> None:
    question, store = Question.of(HINTS, ticket), games.streams.store
    if await advice.read(store, question) != b"":
        return
    story = await games.load(question.game)
    game, warm = story.game, thinkers.warm
    if game.moves == question.number and game.turn is not None:
        think = partial(suggest, see(game, game.turn), story.seen_by(game.turn), warm)
        move = await thinkers.run(think, compiled=warm, rank=Rank.HINT)
        await advice.answer(store, question, msgspec.json.encode(move), HINTS.kept)


async def go_on_reviewing(games: Games, thinkers: Thinkers, ticket: str) -> None:
    """Takes a few looks and then rejoins the queue, so a long match holds up no other review.

    Each look is stored as it is taken, so any worker can go on where another died.
    """
    question, store = Question.of(REVIEWS, ticket), games.streams.store
    said = await advice.read(store, question)
    if said is None or isinstance(read_answer(said), Review):
        return
    story, seat, warm = await games.load(question.game), question.number, thinkers.warm
    assert story.game.result
    events = story.seen_by(seat)
    notes = f"{question.key}:{'looks' if warm else 'rough'}"
    flat = await store.call("HGETALL", notes)
    noted = {int(version): looks for version, looks in zip(flat[::2], flat[1::2], strict=True)}
    studied = [
        (turn, msgspec.json.decode(noted.get(turn.view.version, b"[]"), type=list[Look]))
        for turn in turns_of(story, seat)
    ]
    for _ in range(LOOKS_AT_A_SITTING):
        if unsettled := next((each for each in studied if not is_settled(*each)), None):
            turn, looks = unsettled
            think = partial(look, turn, events[: turn.view.version], looks, warm)
            looks.append(await thinkers.run(think, compiled=warm, rank=Rank.REVIEW))
            note = (turn.view.version, msgspec.json.encode(looks))
            await store.run(_NOTE, [notes], *note, REVIEWS.patience)
    done = sum(is_settled(*each) for each in studied)
    if done < len(studied):
        progress = msgspec.json.encode(Progress(done, len(studied)))
        await advice.answer(store, question, progress, REVIEWS.patience)
        await queues.push(store, REVIEWS.queue, ticket)
    else:
        review = msgspec.json.encode(sum_up(studied, story.game.result, seat, rough=not warm))
        await advice.answer(store, question, review, REVIEWS.kept if warm else _ROUGH_SECONDS)


def turns_of(story: Story, seat: int) -> Iterator[Turn]:
    """Each turn of a finished game, as the seat saw it just before moving."""
    game = evolve(None, story.entries[0].event)
    hint: Move | None = None
    for entry in story.entries[1:]:
        if game.turn == seat and (caused := cause(game, entry.event)):
            match caused[1]:
                case TakeHint(move):
                    hint = move
                case ComputerMove(move):
                    yield Turn(see(game, seat), move, timed_out=True)
                case command:
                    played = command if isinstance(command, Move) else None
                    yield Turn(see(game, seat), played, hint)
        game = evolve(game, entry.event)
        hint = hint if game.hinted else None
