"""A challenge: somebody else's game, to be played again on the same cards."""

import hmac
import re

from deste.domain.decide import create
from deste.domain.events import GameCreated, HintGiven, Human
from deste.domain.preset import Preset
from deste.domain.state import Game
from deste.errors import Conflict, Illegal
from deste.eventlog import keys
from deste.eventlog.key_pairs import KeysMade
from deste.history import GameHistory
from deste.presets.deals import derived

_PROOF_LENGTH = 12
_CODE = re.compile(f"[0-9a-f]{{{keys.ID_LENGTH + _PROOF_LENGTH}}}")


def code_of(server: KeysMade, id: str) -> str:
    """The game's id, and proof that this server gave it out. So a code needs no storage."""
    return id + derived(server, f"challenge:{id}")[:_PROOF_LENGTH]


def source_of(server: KeysMade, typed: str) -> str | None:
    """The id of the game that a code stands for. Words around the code are ignored."""
    found = _CODE.search(typed.lower())
    id = found[0][: keys.ID_LENGTH] if found else ""
    return id if found and hmac.compare_digest(found[0], code_of(server, id)) else None


def require_challengeable(game: Game) -> None:
    if game.result is None:
        raise Conflict("game_not_over", "Finish this game first.")
    if game.table is None:
        raise Conflict("never_dealt", "This game was never dealt, so it has no cards to pass on.")
    if game.is_multiplayer:
        detail = "Only a game of one person against the computer gives a challenge."
        raise Illegal("cannot_challenge", detail)
    if game.offline or game.carried:
        detail = "A device held this game's cards, so its score proves nothing."
        raise Illegal("cannot_challenge", detail)


def person_in(game: Game) -> tuple[int, str]:
    """The only person's seat and id. After a quick match, the seat may not be the host's."""
    return next(iter(game.people.items()))


def had_hints(history: GameHistory) -> bool:
    return any(isinstance(entry.event, HintGiven) for entry in history.entries)


def challenge_game(source: GameHistory, id: str, player: Human) -> GameCreated:
    """The same seat, rules and computer. Hints are allowed only if the challenger took one."""
    game = source.game
    own, _ = person_in(game)
    seats = [player if isinstance(seat, Human) else seat for seat in game.seats]
    return create(
        id,
        game.game,
        seats,
        game.options,
        game.secret,
        host=own,
        hints=had_hints(source),
        preset=Preset("challenge", game.day, game.id, game.cuts[own]),
    )
