"""Creates a rematch or an invitation from an earlier game, for people who may meet."""

from collections.abc import Sequence
from itertools import combinations

from deste.api import limits
from deste.api.new_game import open_table
from deste.api.request import ApiRequest
from deste.domain.events import Human, Seat
from deste.domain.state import Game
from deste.errors import Gone, Illegal
from deste.players import blocks
from deste.players.aliases import name_again
from deste.players.directory import Player

INVITATIONS = limits.Rate("invitations", 6, 3600, label="invitations to this player")


async def offer_table(
    request: ApiRequest,
    player: Player,
    id: str,
    earlier: Game,
    seats: Sequence[Seat],
    host: int,
    *,
    limited: bool,
) -> Game:
    """Has the terms of `earlier`. A `limited` offer counts against the limit for each guest."""
    services = request.services
    seats = [await _seated_again(request, earlier, it) for it in seats]
    people = [it.player for it in seats if isinstance(it, Human)]
    for one, other in combinations(people, 2):
        if not await blocks.may_meet(services.players, one, other):
            raise Illegal("cannot_invite", "These players can't be seated together.")
    for guest in people if limited else ():
        if guest not in player.ids and (person := await services.players.by_id(guest)):
            await services.limits.spend(INVITATIONS, f"{player.id}:{person.id}")
    # Between people only a quick match is rated, or two friends could trade wins every day.
    if rated := earlier.rated and len(people) == 1 and not player.bot:
        seats[host] = player.seated
    history = await open_table(
        request,
        player,
        id,
        earlier.game,
        seats,
        earlier.options,
        host,
        earlier.clock,
        hints=earlier.hints,
        rated=rated,
    )
    return history.game


async def _seated_again(request: ApiRequest, earlier: Game, seat: Seat) -> Seat:
    """Friends see a name that has changed since. Strangers go on seeing a generated one."""
    if not isinstance(seat, Human):
        return seat
    if not (profiles := await request.services.players.linked(seat.player, fresh=False)):
        raise Gone("player_erased", "One of this game's players has left the server for good.")
    name = name_again(profiles[0], seat.name, earlier)
    return Human(name, seat.player, any(it.bot for it in profiles))
