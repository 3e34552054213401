"""What the computer does for one game: its own move, or what follows when time runs out."""

from functools import partial

from deste import ai
from deste.domain.absence import is_timeout, last_turn_if_missed, timeout_command_id
from deste.domain.commands import STAND_IN, CallOff, ComputerMove, Level, MarkAway, Resign
from deste.domain.events import Bot
from deste.domain.offers import awaited_cuts
from deste.domain.rated import can_idle_out
from deste.domain.redact import redact
from deste.domain.state import Game
from deste.domain.timeouts import bot_to_move, timeout_seconds
from deste.eventlog import deadlines
from deste.handler import CommandHandler, CommandRequest
from deste.history import GameHistory
from deste.workers.bots.search_pool import SearchPool


async def take_turn(handler: CommandHandler, pool: SearchPool, id: str) -> None:
    """Moves if it is a bot's turn. A pointer seen twice, or late, does nothing."""
    history = await handler.handle(id, _instant_request)
    game = history.game
    if bot_to_move(game) and not _is_instant(game):
        if _needs_search(game):
            await pool.warm_up()
        await _move(handler, pool, history)


async def handle_timeout(handler: CommandHandler, pool: SearchPool, id: str) -> None:
    history = await handler.load(id)
    game, store = history.game, handler.streams.store
    # In this order: a move since the load has either postponed the deadline, or fails our append.
    if await deadlines.left(store, id) != 0 or history.game is not game:
        return
    if timeout_seconds(game) is None:
        if game.result:
            await deadlines.drop(store, id)
    elif game.turn is not None and can_idle_out(game):
        await _submit(handler, game, CommandRequest(game.turn, Resign(idle=True)))
    elif game.turn is not None:
        missed = last_turn_if_missed(history.entries, game.turn)
        if game.clock is None or (missed and is_timeout(missed)):
            await _submit(handler, game, CommandRequest(game.turn, MarkAway()))
        else:
            await _move(handler, pool, history, timeout_command_id(game))
    elif game.status == "waiting":
        await _submit(handler, game, CommandRequest(game.host, CallOff("nobody_came")))
    else:
        await _submit(handler, game, CommandRequest(awaited_cuts(game)[0], CallOff("no_cut")))


def _instant_request(game: Game) -> CommandRequest | None:
    if game.turn is None or not bot_to_move(game) or not _is_instant(game):
        return None
    level = _level(game)
    engine = ai.engine_for(level, warm=False)
    move = ai.choose(engine, level, redact(game, game.turn), (), _seed(game))
    return CommandRequest(game.turn, ComputerMove(move, engine))


async def _move(
    handler: CommandHandler, pool: SearchPool, history: GameHistory, command_id: str = ""
) -> None:
    game, warm = history.game, pool.warm or _needs_search(history.game)
    if (seat := game.turn) is None:
        return
    level = _level(game)
    engine = ai.engine_for(level, warm=warm)
    search = partial(
        ai.choose, engine, level, redact(game, seat), history.public_events(seat), _seed(game)
    )
    move = search() if ai.is_instant(engine) else await pool.run(search, compiled=warm)
    await _submit(handler, game, CommandRequest(seat, ComputerMove(move, engine), command_id))


async def _submit(handler: CommandHandler, game: Game, request: CommandRequest) -> None:
    await handler.handle(game.id, lambda now: request if now.version == game.version else None)


def _needs_search(game: Game) -> bool:
    """Whether the computer waits for its search to compile, where otherwise `plain-1` stands in.

    A carried game's device may have shown the search's move, and the levels' ratings are its.
    On a preset deal, everybody must meet the same computer.
    """
    return game.carried or game.rated or game.preset is not None


def _level(game: Game) -> Level:
    seat = game.seats[game.turn or 0]
    return seat.level if isinstance(seat, Bot) else STAND_IN


def _is_instant(game: Game) -> bool:
    return ai.is_instant(ai.engine_for(_level(game), warm=False))


def _seed(game: Game) -> bytes:
    return game.chance.bot_seed(game.moves + 1)
