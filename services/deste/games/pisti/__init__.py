"""Pişti, the Turkish fishing game."""

from typing import get_args

from deste.domain.public import Options
from deste.domain.rules import Rules
from deste.domain.scale import Scale
from deste.games.definition import GameDefinition
from deste.games.pisti.baselines import BASELINES
from deste.games.pisti.bots import BOTS
from deste.games.pisti.coach import COACH
from deste.games.pisti.peeker import peek
from deste.games.pisti.rules import decide, events, laws, public, redact, state


def _max_deals(options: Options) -> int:
    """The cards of each deal share out at least 13 points between the two teams."""
    target = options["target"]
    return 2 * target // 13 + 1 if isinstance(target, int) else 1


PISTI = GameDefinition(
    name="pisti",
    title="Pişti",
    rules=Rules(
        seat_counts=(2, 4),
        options=laws.PistiOptions,
        events=events.EVENTS,
        decide=decide,
        evolve=state.evolve,
        redact=redact,
        first_options=("target", "last_card_pisti", "jack_up"),
        max_deals=_max_deals,
        scale=Scale({"easy": 1429, "medium": 1500, "hard": 1525, "expert": 1556}, {2: 123, 4: 275}),
    ),
    table=state.Pisti,
    public_table=public.PistiTable,
    public_events=get_args(public.PistiSeen),
    bots=BOTS,
    coach=COACH,
    baselines=BASELINES,
    peek=peek,
)
