"""Takes players out of one game. Every step can be repeated."""

from collections.abc import Set
from contextlib import suppress

from msgspec.structs import replace

from deste.domain.commands import CallOff, Command, Leave, Resign
from deste.domain.outcomes import ERASURE_COMMAND_ID
from deste.domain.state import Game
from deste.errors import Damaged, NotFound, StoreUnavailable
from deste.eventlog import keys, queues
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.rewrite import rewrite, stored_events
from deste.handler import CommandHandler, CommandRequest
from deste.history import PROJECTOR_QUEUE
from deste.multiplayer.shares import Shares
from deste.projections import snapshots
from deste.stored_names import anonymous_event, anonymous_seats, ids_mentioned

_SEATING = (b'["game_created"', b'["seat_', b'["bot_seated"', b'["deck_cut"')
_PAGE = 12


async def ever_seated(store: RedisClient, id: str) -> set[str]:
    """The ids in a game's events. It stops reading at the deal, after which nobody sits down."""
    found, start = set(), b"-"
    try:
        while page := await store.call("XRANGE", keys.of("game", id), start, "+", "COUNT", _PAGE):
            found |= ids_mentioned(fields[1] for _, fields in page)
            place, fields = page[-1]
            if len(page) < _PAGE or not fields[1].startswith(_SEATING):
                break
            start = b"(" + place
    except StoreUnavailable as error:
        if not error.why.startswith("WRONGTYPE"):
            raise
    return found


async def erase_from_game(store: RedisClient, id: str, ids: Set[str]) -> None:
    key = keys.of("game", id)
    stored = await stored_events(store, key)
    await rewrite(store, key, {text: anonymous_event(text, ids) for text in stored})
    await Shares(store).erase(id, ids)
    # Before the game ends, since the projector builds the last snapshot on this one.
    await erase_from_snapshot(store, id, ids)
    with suppress(Damaged, NotFound):
        handler = CommandHandler(store)
        history = await handler.load(id)
        while _departure(history.game, ids):
            history = await handler.handle(id, lambda game: _departure(game, ids))


async def erase_from_snapshot(store: RedisClient, id: str, ids: Set[str]) -> None:
    if (snapshot := await snapshots.stored(store, id)) is None:
        # One that this release can't read may hold a name as well.
        if await snapshots.drop(store, id):
            await queues.push(store, PROJECTOR_QUEUE, id)
        return
    game = replace(snapshot.game, seats=anonymous_seats(snapshot.game.seats, ids))
    if game != snapshot.game:
        await snapshots.save(store, replace(snapshot, game=game), overwrite=True)
        if not game.result:
            # The projector may have saved a later snapshot meanwhile, which is now overwritten.
            await queues.push(store, PROJECTOR_QUEUE, id)


def _departure(game: Game, ids: Set[str]) -> CommandRequest | None:
    seat = next((seat for seat, player in game.people.items() if player in ids), None)
    if seat is None or game.result:
        return None
    command: Command = CallOff()
    if game.status == "playing":
        command = Resign()
    elif game.public or (game.status == "waiting" and seat != game.host):
        command = Leave()
    return CommandRequest(seat, command, ERASURE_COMMAND_ID)
