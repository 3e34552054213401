"""Par: the game that the expert makes of a day's deal, in the player's seat.

The API asks, and the bots service works it out. It follows from the day's secret, so one that is
lost is only asked for again.
"""

import msgspec
from msgspec import Struct

from deste.ai.engines import SEARCH
from deste.domain import unions
from deste.domain.commands import Command, ComputerMove
from deste.domain.decide import advance
from deste.domain.events import Human
from deste.domain.preset import Preset
from deste.domain.preset_tables import begin
from deste.eventlog import keys
from deste.eventlog.key_pairs import KeysMade
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.streams import stamp
from deste.history import GameHistory
from deste.presets.deals import daily_game, with_same_regulars
from deste.projections.preset_games import deal_id

QUEUE = "pars"

_STALLED_SECONDS = 600

_ASK = Script("""
if redis.call('SET', KEYS[1], ARGV[2], 'NX', 'EX', ARGV[3]) then
  redis.call('XADD', KEYS[2], '*', 'id', ARGV[1])
end
""")
# Only the worker that gets further queues the rest, so a job that was taken twice goes on as one.
_SAVE = Script("""
if redis.call('STRLEN', KEYS[1]) >= #ARGV[2] then return end
redis.call('SET', KEYS[1], ARGV[2])
if ARGV[3] ~= '0' then
  redis.call('EXPIRE', KEYS[1], ARGV[3])
  redis.call('XADD', KEYS[2], '*', 'id', ARGV[1])
end
""")


class Playout(Struct, frozen=True, array_like=True):
    """The moves of all seats so far. `margin` is None until the game is over."""

    moves: "tuple[unions.Move, ...]" = ()
    margin: int | None = None


async def read(store: RedisClient, game: str, day: str) -> Playout | None:
    found = await store.call("GET", keys.of("par", deal_id(game, day)))
    return msgspec.json.decode(found, type=Playout) if found else None


async def ask(store: RedisClient, game: str, day: str) -> Playout:
    """Par as far as it has got. It is queued once, however many ask."""
    if playout := await read(store, game, day):
        return playout
    await _write(store, _ASK, deal_id(game, day), Playout())
    return Playout()


async def save(store: RedisClient, game: str, day: str, playout: Playout) -> None:
    await _write(store, _SAVE, deal_id(game, day), playout)


async def _write(store: RedisClient, script: Script, id: str, playout: Playout) -> None:
    seconds = _STALLED_SECONDS if playout.margin is None else 0
    touched = [keys.of("par", id), keys.shared(QUEUE, id)]
    await store.run(script, touched, id, msgspec.json.encode(playout), seconds)


def history_of(server: KeysMade, game: str, day: str, playout: Playout) -> GameHistory:
    """The seat is a person's, so that the other seats answer as they would to the player."""
    id = with_same_regulars(deal_id(game, day)[: keys.ID_LENGTH], day)
    created = daily_game(server, id, game, Human("Par"), Preset("practice", day))
    history = GameHistory(id, stamp(None, begin(created)[0]))
    for move in playout.moves:
        play(history, move)
    return history


def play(history: GameHistory, move: unions.Move) -> None:
    seat = history.game.turn or 0
    command: Command = ComputerMove(move, SEARCH) if seat else move
    events, after = advance(history.game, seat, command)
    history.extend(stamp(history.entries[-1], events), after)
