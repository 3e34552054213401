"""Double: a tiny game that only the tests register, to show that a game needs no shared edit.

Two seats hold three cards each, and score each card's rank. Once a game, a seat may play a card
for twice its rank, which is a kind of move that no other game has.
"""

from deste.ai.bots import Bots, CompiledSearch
from deste.arena.baselines import random
from deste.coach.coaches import Coach
from deste.coach.point import Point
from deste.domain.rules import Rules
from deste.games.definition import GameDefinition
from tests.games.third_game import bots, rules


def merits(view, move):
    yield Point("scores", {"points": rules.worth(move)})


SEARCH = CompiledSearch(bots.choose, bots.Analysis, warm_up=lambda: None)

DOUBLE = GameDefinition(
    name="double",
    rules=Rules(
        seat_counts=(2,),
        options=rules.Options,
        events=(rules.ThreeDealt, rules.CardDoubled),
        decide=rules,
        evolve=rules.evolve,
        redact=rules,
        moves=(rules.Double,),
    ),
    table=rules.Table,
    public_table=rules.DoubleTable,
    public_events=(rules.ThreeDealtSeen, rules.CardDoubledSeen),
    bots=Bots(bots.choose, bots.choose, lambda: SEARCH),
    coach=Coach(
        merits,
        faults=lambda view, move: iter(()),
        sentences={"scores": lambda points: f"It scores {points}."},
        rough=bots,
        least_loss=lambda view: 0.03,
    ),
    baselines={"random": random},
    peek=lambda turn: turn.view.legal[0],
)
