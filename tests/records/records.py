"""Records of games played straight on the rules, with the real computer in the bots' seats."""

import json
import random
from functools import cache

import msgspec
from msgspec.structs import replace

from deste import ai
from deste.domain.commands import STAND_IN, ComputerMove
from deste.domain.events import Bot, Human
from deste.domain.state import evolve
from deste.eventlog import keys
from deste.eventlog.key_pairs import KeysMade
from deste.records.file import parse
from deste.records.record import export
from deste.records.signing import signed
from deste.records.verify import verify
from tests.support.games import SimulatedGame


def simulated(seed, game="pisti", seats=("Ada", "bot:medium"), options=None, **settings):
    secret = random.Random(seed).randbytes(32).hex()
    occupants = [Bot(s[4:]) if s.startswith("bot:") else Human(s, f"id of {s}") for s in seats]
    table = SimulatedGame(game, occupants, options, secret, **settings)
    if table.game.offline:
        created = replace(table.entries[0].event, id="0" + table.game.commitment[:19])
        table.game, table.entries[0] = (
            evolve(None, created),
            replace(table.entries[0], event=created),
        )
    return table


def computer_moves(table):
    seat = table.game.turn
    level = getattr(table.game.seats[seat], "level", STAND_IN)
    seed = table.game.chance.bot_seed(table.game.moves + 1)
    engine = ai.engine_for(level, warm=False)
    move = ai.choose(engine, level, table.view(seat), table.events(seat), seed)
    table.do(seat, ComputerMove(move, engine))


def play(table, seed=0, moves=10_000):
    rng = random.Random(seed)
    while table.game.turn is not None and table.game.moves < moves:
        if isinstance(table.game.seats[table.game.turn], Bot):
            computer_moves(table)
        else:
            table.play_randomly(rng, 1)
    return table


def written(table):
    """The record as the plain JSON that a person would hold."""
    return json.loads(msgspec.json.encode(export(table.game, table.entries)))


def finished(*args, **settings):
    return written(play(simulated(*args, **settings).cut()))


def played_offline(*args, **settings):
    return finished(*args, offline=True, **settings)


@cache
def saved():
    """One record as text, with a name that only survives the right encoding."""
    return json.dumps(finished(1, seats=("Şükrü 🃏", "bot:easy")), ensure_ascii=False)


def signed_by(server, document):
    """As the host of a test's server could sign it, with the key in its store."""
    with server.redis() as redis:
        ((_, made),) = redis.xrange(keys.of("vapid", keys.new_id("signing")))
    pair = KeysMade(*json.loads(made[b"v1"])[1:])
    unsigned = {name: it for name, it in document.items() if name != "signature"}
    return json.loads(msgspec.json.encode(signed(parse(unsigned), pair)))


def verdict_on(document):
    return verify(parse(document))
