"""Games that each engine played against itself, which pin its name to its behaviour.

`python -m tests.ai.stored` adds games for an engine that has none. Never remake an engine's games
to pass a test: the moves that it made for players could no longer be verified. Give it a new name.
"""

import json
from pathlib import Path

from deste import ai
from deste.domain.commands import Skip
from tests.support.games import SimulatedGame, vector_move

FILE = Path(__file__).with_name("stored.jsonl")
PLAYERS = sorted(
    {
        (ai.engine_for(level, warm=warm), level)
        for level in ("easy", "medium", "hard", "expert")
        for warm in (False, True)
    }
)
# The match runs into its third deal, so that habits are remembered.
_TABLES = [
    ("pisti", 2, {"target": 101}, 110),
    ("pisti", 4, {"jack_up": "buried", "last_card_pisti": False}, 48),
    ("piles", 4, {}, 40),
    ("piles", 4, {"cover": "rank"}, 40),
]


def stored():
    return [json.loads(line) for line in FILE.read_text().splitlines()]


def _dealt(game):
    return SimulatedGame(game["game"], game["seats"], game["options"], game["secret"]).cut()


def _choice(game, sim):
    seat, seed = sim.game.turn, sim.game.chance.bot_seed(sim.game.moves + 1)
    move = ai.choose(game["engine"], game["level"], sim.view(seat), sim.events(seat), seed)
    if move == Skip():
        return f"{seat} skip"
    return f"{seat} {move.card}" if move.pile is None else f"{seat} {move.card} {move.pile}"


def chosen_again(game, every=1):
    """What the engine chooses today in the stored positions."""
    sim, choices = _dealt(game), []
    for number, text in enumerate(game["moves"]):
        if number % every == 0:
            choices.append(_choice(game, sim))
        sim.do(*vector_move(text))
    return choices


def _add_games():
    pinned = {(game["engine"], game["level"]) for game in stored()}
    for engine, level in (player for player in PLAYERS if player not in pinned):
        for number, (name, seats, options, moves) in enumerate(_TABLES):
            game = {"engine": engine, "level": level, "game": name, "seats": seats}
            game |= {"options": options, "secret": f"{number}{len(level)}" * 32, "moves": []}
            sim = _dealt(game)
            while len(game["moves"]) < moves and sim.game.turn is not None:
                game["moves"].append(_choice(game, sim))
                sim.do(*vector_move(game["moves"][-1]))
            with FILE.open("a") as file:
                print(json.dumps(game), file=file)


if __name__ == "__main__":
    _add_games()
