"""What the routes for daily deals and challenges share: starting a game, and guarding its cards."""

from datetime import date

from deste.api.new_game import check_game_limits
from deste.api.request import ApiRequest
from deste.domain.events import GameCreated
from deste.domain.preset_tables import begin
from deste.domain.state import Game
from deste.errors import Conflict
from deste.eventlog.streams import stamp
from deste.history import GameHistory
from deste.players.directory import Player
from deste.presets import days, deals


async def today(request: ApiRequest) -> date:
    return await days.today(request.services.store, request.services.settings.time_zone)


async def deal(request: ApiRequest, player: Player, created: GameCreated) -> GameHistory:
    """Creates and deals in one append. Of two requests for one id, both get the first's game."""
    await check_game_limits(request, player, created)
    history, _ = await request.services.handler.create(created.id, stamp(None, begin(created)[0]))
    return history


async def ids_in_order(request: ApiRequest, player: Player) -> tuple[str, ...]:
    """The same on every device: the player's own id, and then the others as they were linked.

    So linking a device adds results only on days that had none.
    """
    person = await request.services.players.by_id(player.id)
    return person.ids if person else player.ids


async def own_try(request: ApiRequest, player: Player, *deal: str) -> GameHistory | None:
    ids = await ids_in_order(request, player)
    return await deals.find_try(request.services.handler, ids, *deal)


async def require_try_over(request: ApiRequest, player: Player, game: str, day: str) -> None:
    """Before a day's cards are shown in any other game, since a try may outlast its day."""
    for id in player.ids:
        require_over(await deals.find_try(request.services.handler, [id], game, day), day)


def require_over(own: GameHistory | None, day: str) -> None:
    if own and own.game.result is None:
        raise Conflict("try_not_over", f"Finish your own game on the deal of {day} first.")


async def is_todays(request: ApiRequest, game: Game) -> bool:
    """Whether a game's cards are those of a day that has yet to end."""
    return bool(game.day and game.day >= (await today(request)).isoformat())
