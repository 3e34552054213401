"""Piles, the partnership game by Fabio Pozzi."""

from typing import get_args

from deste.domain.rules import Rules
from deste.domain.scale import Scale
from deste.games.definition import GameDefinition
from deste.games.piles.baselines import BASELINES
from deste.games.piles.bots import BOTS
from deste.games.piles.coach import COACH
from deste.games.piles.peeker import peek
from deste.games.piles.rules import decide, events, laws, public, redact, state

PILES = GameDefinition(
    name="piles",
    rules=Rules(
        seat_counts=(4,),
        options=laws.PilesOptions,
        events=events.EVENTS,
        decide=decide,
        evolve=state.evolve,
        redact=redact,
        first_options=("cover",),
        scale=Scale({"easy": 1416, "medium": 1500, "hard": 1775, "expert": 1833}, {4: 123}),
    ),
    table=state.Piles,
    public_table=public.PilesTable,
    public_events=get_args(public.PilesSeen),
    bots=BOTS,
    coach=COACH,
    baselines=BASELINES,
    peek=peek,
)
