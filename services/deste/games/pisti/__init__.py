"""Pişti, the Turkish fishing game."""

from typing import get_args

from deste.domain.rules import Rules
from deste.games.definition import GameDefinition
from deste.games.pisti.baselines import BASELINES
from deste.games.pisti.bots import BOTS
from deste.games.pisti.coach import COACH
from deste.games.pisti.peeker import peek
from deste.games.pisti.rules import decide, events, laws, public, redact, state

PISTI = GameDefinition(
    name="pisti",
    rules=Rules(
        seat_counts=(2, 4),
        options=laws.PistiOptions,
        events=events.EVENTS,
        decide=decide,
        evolve=state.evolve,
        redact=redact,
        first_options=("target", "last_card_pisti", "jack_up"),
    ),
    table=state.Pisti,
    public_table=public.PistiTable,
    public_events=get_args(public.PistiSeen),
    bots=BOTS,
    coach=COACH,
    baselines=BASELINES,
    peek=peek,
)
