"""Seeded games on the Python rules and bots, one a line, for the browser's copies to match.

`python -m tests.web.seeded COUNT` is run by web/src/games/python.test.ts.
"""

import random
import sys

import msgspec

from deste.ai.engines import HEURISTIC, choose
from deste.domain import commands as c
from deste.domain.cards import DECK
from deste.domain.events import Bot, Human, Open
from deste.errors import DesteError
from deste.records.record import export
from tests.support.games import VARIANTS, SimulatedGame

LEVELS = ("easy", "medium")

# Matches are ten times as long as other games, so they come up less often.
MIX = [v for v in VARIANTS for _ in range(40 if v[0] == "piles" else 1 if v[2]["target"] else 30)]


def any_command(rng, table):
    """A command that may or may not be allowed just now."""
    hand = table.game.table.hands[table.game.turn] if table.game.table else DECK
    play = c.Play(rng.choice(rng.choice([hand, hand, DECK])), rng.choice([None, *range(-1, 13)]))
    move = rng.choice([play, play, c.Play(play.card), c.Skip()])
    ending = rng.choice([c.Resign(), c.CallOff()])
    seat_bot = c.SeatBot(rng.randrange(5), rng.choice(LEVELS))
    common = [move, c.TakeHint(move), c.ComputerMove(move, "clock"), c.Leave(), seat_bot]
    return ending if rng.random() < 0.03 else rng.choice([*common, c.Cut(rng.choice("a1-"))])


def next_command(rng, table):
    """The seat, its command, and whether the computer chose it."""
    game = table.game
    if game.hinted and rng.random() < 0.3:
        return game.turn, c.TakeHint(table.view(game.turn).legal[0]), False
    if rng.random() < (0.05 if game.table else 0.4):
        seat = rng.choice([game.turn or 0, rng.randrange(len(game.seats) + 1)])
        return seat, any_command(rng, table), False
    if game.uncut:
        return rng.choice(game.uncut), c.Cut(rng.randbytes(4).hex()), False
    if game.turn is None:
        return game.seats.index(Open()), c.Sit("", "Işıl"), False
    view, sitter = table.view(game.turn), game.seats[game.turn]
    if isinstance(sitter, Human):
        return game.turn, rng.choice(view.legal), False
    move = choose(HEURISTIC, sitter.level, view, (), game.chance.bot_seed(game.moves + 1))
    return game.turn, c.ComputerMove(move, HEURISTIC), True


def history(seed):
    rng = random.Random(seed)
    name, count, options = MIX[seed % len(MIX)]
    host = rng.randrange(count)
    others = [Open(), *map(Bot, LEVELS * 3)]
    seats = [Human("Ada") if at == host else rng.choice(others) for at in range(count)]
    settings = {"host": host, "clock": rng.choice([None, 30]), "offline": rng.random() < 0.5}
    table = SimulatedGame(name, seats, options, rng.randbytes(32).hex(), **settings)
    viewers = [None, *range(count)]
    steps = []
    while not table.game.result:
        seat, command, by_engine = next_command(rng, table)
        step = {"seat": seat, "command": command, "by_engine": by_engine}
        try:
            table.do(seat, command)
        except DesteError as error:
            step["refusal"] = [error.code, error.detail]
        if table.game.result or not table.game.table or rng.random() < 0.04:
            step["view"] = table.view(rng.choice(viewers))
        steps.append(step)
    viewer = rng.choice(viewers)
    record = export(table.game, table.entries)
    return {"steps": steps, "record": record, "viewer": viewer, "seen": table.events(viewer)}


if __name__ == "__main__":
    for number in range(int(sys.argv[1])):
        sys.stdout.buffer.write(msgspec.json.encode(history(number)) + b"\n")
