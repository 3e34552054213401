"""Finds the game to beat from a challenge's code, within the limit on wrong codes."""

from deste.api import preset_games
from deste.api.request import ApiRequest
from deste.domain.state import Game
from deste.errors import Gone, Illegal, NotFound
from deste.history import GameHistory
from deste.players import bans
from deste.players.directory import Player
from deste.presets import challenges, deals


async def source_of(request: ApiRequest, code: str, player: Player | None) -> GameHistory:
    services = request.services
    unknown = NotFound("challenge_unknown", "No game has that challenge. Check the whole link.")
    async with services.limits.code_attempt(request.address, player.id if player else None):
        id = challenges.source_of(await services.signing_key.keys(), code)
        if not (source := id and await deals.find_game(services.handler, id)):
            raise unknown
    profiles = await services.players.linked(challenges.person_in(source.game)[1])
    if not profiles:
        raise Gone("player_erased", "This challenge's player has left the server for good.")
    if bans.is_banned(profiles):
        raise unknown
    await require_open(request, source.game)
    return source


async def require_open(request: ApiRequest, game: Game) -> None:
    challenges.require_challengeable(game)
    if await preset_games.is_todays(request, game):
        raise Illegal("cannot_challenge", "Today's deal gives a challenge once the day has ended.")
