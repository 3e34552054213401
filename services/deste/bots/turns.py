"""What the computer does for one game: its own move, or what follows when time runs out."""

from functools import partial

from deste import ai
from deste.bots.thinkers import Thinkers
from deste.log import deadlines
from deste.play import Games, Order, bot_to_move, patience
from deste.rules.commands import STAND_IN, CallOff, ComputerMove, Level
from deste.rules.events import Bot
from deste.rules.game import Game
from deste.rules.sight import see
from deste.story import Story


async def take_turn(games: Games, thinkers: Thinkers, id: str) -> None:
    """Moves if it is a bot's turn. A pointer seen twice, or late, does nothing."""
    story = await games.handle(id, _instant_order)
    game = story.game
    if bot_to_move(game) and not _is_instant(game):
        await _move(games, thinkers, story)


async def run_out(games: Games, thinkers: Thinkers, id: str) -> None:
    story = await games.load(id)
    game, store = story.game, games.streams.store
    # In this order: a move since the load has either put the deadline off, or fails our append.
    if await deadlines.left(store, id) != 0 or story.game is not game:
        return
    if patience(game) is None:
        if game.result:
            await deadlines.drop(store, id)
    elif game.status == "playing":
        await _move(games, thinkers, story)
    elif game.status == "waiting":
        await _order(games, game, Order(game.host, CallOff("nobody_came")))
    else:
        await _order(games, game, Order(game.uncut[0], CallOff("no_cut")))


def _instant_order(game: Game) -> Order | None:
    if game.turn is None or not bot_to_move(game) or not _is_instant(game):
        return None
    level = _level(game)
    engine = ai.engine_for(level, warm=False)
    move = ai.choose(engine, level, see(game, game.turn), (), _seed(game))
    return Order(game.turn, ComputerMove(move, engine))


async def _move(games: Games, thinkers: Thinkers, story: Story) -> None:
    game, warm = story.game, thinkers.warm
    if (seat := game.turn) is None:
        return
    level = _level(game)
    engine = ai.engine_for(level, warm=warm)
    think = partial(ai.choose, engine, level, see(game, seat), story.seen_by(seat), _seed(game))
    move = think() if ai.is_instant(engine) else await thinkers.run(think, compiled=warm)
    await _order(games, game, Order(seat, ComputerMove(move, engine)))


async def _order(games: Games, game: Game, order: Order) -> None:
    await games.handle(game.id, lambda now: order if now.version == game.version else None)


def _level(game: Game) -> Level:
    seat = game.seats[game.turn or 0]
    return seat.level if isinstance(seat, Bot) else STAND_IN


def _is_instant(game: Game) -> bool:
    return ai.is_instant(ai.engine_for(_level(game), warm=False))


def _seed(game: Game) -> bytes:
    return game.chance.bot_seed(game.moves + 1)
