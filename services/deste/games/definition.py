"""Everything that Deste needs to know of one game."""

from collections.abc import Mapping
from dataclasses import dataclass

from deste.ai.bots import BOTS, Bots
from deste.arena.baselines import BASELINES, Baseline
from deste.arena.game import Entrant
from deste.arena.peeker import PEEKERS
from deste.coach.coaches import COACHES, Coach
from deste.coach.english import SENTENCES
from deste.domain import unions
from deste.domain.public import PublicEvent, PublicTable
from deste.domain.rules import GAMES, RULES_OF_EVENT, Rules
from deste.domain.table import Table
from deste.domain.titles import TITLES


@dataclass(frozen=True, kw_only=True)
class GameDefinition:
    """`table` and `public_table` are tagged with `name`. The last two fields are the arena's."""

    name: str
    title: str | None = None
    rules: Rules
    table: type[Table]
    public_table: type[PublicTable]
    public_events: tuple[type[PublicEvent], ...]
    bots: Bots
    coach: Coach
    baselines: Mapping[str, Baseline]
    peek: Entrant


def register(game: GameDefinition) -> None:
    """Each layer gets only its own part, so that bots and the coach have no path to the rules."""
    unions.extend("Move", *game.rules.moves)
    unions.extend("Event", *game.rules.events)
    unions.extend("Table", game.table)
    unions.extend("PublicEvent", *game.public_events)
    unions.extend("PublicTable", game.public_table)
    GAMES[game.name] = game.rules
    TITLES[game.name] = game.title or game.name.title()
    RULES_OF_EVENT.update(dict.fromkeys(game.rules.events, game.rules))
    BOTS[game.name] = game.bots
    COACHES[game.name] = game.coach
    SENTENCES.update(game.coach.sentences)
    BASELINES[game.name] = game.baselines
    PEEKERS[game.name] = game.peek
