"""Works out par, a few moves at a time, so that a live move can run between them."""

from functools import partial

from deste import ai
from deste.ai.engines import SEARCH
from deste.domain.redact import redact
from deste.handler import CommandHandler
from deste.presets import par
from deste.projections.preset_games import margin
from deste.records.signing import SigningKey
from deste.workers.bots.priority import Priority
from deste.workers.bots.search_pool import SearchPool

MOVES_PER_JOB = 4


async def continue_par(handler: CommandHandler, pool: SearchPool, deal_id: str) -> None:
    store, (_, game, day) = handler.streams.store, deal_id.split(":")
    await pool.warm_up()
    playout = await par.read(store, game, day)
    if playout is None or playout.margin is not None:
        return
    history, moves = (
        par.history_of(await SigningKey(store).keys(), game, day, playout),
        playout.moves,
    )
    for _ in range(MOVES_PER_JOB):
        if (seat := history.game.turn) is not None:
            view, events = redact(history.game, seat), history.public_events(seat)
            seed = history.game.chance.bot_seed(history.game.moves + 1)
            search = partial(ai.choose, SEARCH, "expert", view, events, seed)
            moves += (await pool.run(search, compiled=True, priority=Priority.REVIEW),)
            par.play(history, moves[-1])
    await par.save(store, game, day, par.Playout(moves, margin(history.game)))
