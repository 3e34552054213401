import random
import re
from datetime import UTC, datetime

import msgspec
import pytest
from msgspec.structs import replace

from deste import ai
from deste.arena.game import Turn
from deste.arena.peeker import peek
from deste.domain.cards import DECK
from deste.domain.commands import TakeHint
from deste.domain.public import HumanSeat
from deste.domain.redact import redact
from deste.domain.state import fold
from tests.ai.stored import PLAYERS
from tests.support.games import random_game

TABLES = [
    ("pisti", 2, {}),
    ("pisti", 4, {"jack_up": "buried", "last_card_pisti": False}),
    ("piles", 4, {}),
]
CARD = re.compile(rb'"([A2-9TJQK][CDHS])"')


def turn_of(entries):
    game = fold(entry.event for entry in entries)
    return Turn(
        redact(game, game.turn), [redact(entry, game.turn) for entry in entries], b"seed", game
    )


def with_other_hidden_cards(entries, seed):
    """The same game, but the cards that the seat on turn hasn't seen have changed places."""
    turn = turn_of(entries)
    shown = set(CARD.findall(msgspec.json.encode(turn.events)))
    hidden = [card.encode() for card in DECK if card.encode() not in shown]
    swap = dict(zip(hidden, random.Random(seed).sample(hidden, len(hidden)), strict=True))

    def swapped(event):
        text = CARD.sub(lambda it: b'"%s"' % swap.get(it[1], it[1]), msgspec.json.encode(event))
        return msgspec.json.decode(text, type=type(event))

    return [replace(entry, event=swapped(entry.event)) for entry in entries]


def twins(table, count):
    for seed in range(count):
        entries = random_game(seed, *table, moves=(seed * 11 + 1) % 36).entries
        real, other = turn_of(entries), turn_of(with_other_hidden_cards(entries, seed))
        assert real.game.table != other.game.table
        yield real, other


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(("engine", "level"), PLAYERS)
def test_changing_only_the_hidden_cards_changes_no_move(engine, level, table):
    for pair in twins(table, 8):
        real, other = (ai.choose(engine, level, it.view, it.events, it.seed) for it in pair)
        assert real == other


@pytest.mark.parametrize("table", TABLES)
def test_the_same_check_catches_the_bot_that_peeks(table):
    assert any(peek(real) != peek(other) for real, other in twins(table, 30))


@pytest.mark.parametrize("table", TABLES)
def test_names_times_and_hints_make_no_difference(table):
    sim = random_game(3, *table, moves=9)
    seat = sim.game.turn
    plain = ai.appraise(sim.view(seat), sim.events(seat), b"seed")
    sim.do(seat, TakeHint(sim.view(seat).legal[0]))
    view = replace(sim.view(seat), id="other", seats=(HumanSeat("Other"),) * table[1])
    events = [replace(event, at=datetime.now(UTC), seq=0) for event in sim.events(seat)]

    assert ai.appraise(view, events, b"seed") == plain
