"""Everyone who can enter the arena, by name."""

from typing import get_args

from deste import ai
from deste.ai.dice import Dice
from deste.arena.baselines import BASELINES
from deste.arena.game import Entrant
from deste.arena.own_bots import own_bot
from deste.arena.peeker import peek
from deste.domain.commands import Level

LEVELS: tuple[Level, ...] = get_args(Level)
COMPILED = frozenset({"hard", "expert", "peeker"})


def names(game: str) -> tuple[str, ...]:
    return (*LEVELS, "plain", "peeker", *BASELINES[game])


def entrant(game: str, name: str) -> Entrant:
    """`plain` is what `hard` and `expert` play while their search is still being compiled."""
    if ":" in name:
        return own_bot(name)
    if name in BASELINES[game]:
        baseline = BASELINES[game][name]
        return lambda turn: baseline(turn.view, Dice(turn.seed))
    if name == "peeker":
        return peek
    level: Level = "expert" if name == "plain" else LEVELS[LEVELS.index(name)]
    engine = ai.engine_for(level, warm=name != "plain")
    return lambda turn: ai.choose(engine, level, turn.view, turn.events, turn.seed)
