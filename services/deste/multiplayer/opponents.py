"""The people in a player's latest finished games. Nothing is stored for this."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from deste.domain.events import Open
from deste.domain.rules import GAMES
from deste.domain.state import Game
from deste.errors import Damaged
from deste.eventlog.redis.client import RedisClient
from deste.players import blocks, codes
from deste.players.directory import Player, Players
from deste.players.profile_store import ids_in
from deste.projections import game_lists, head_to_head, snapshots
from deste.projections.head_to_head import Tally
from deste.projections.snapshots import Snapshot

RECENT_GAMES = 300
MOST_PEOPLE = 12


@dataclass
class Met:
    """One person, with the player's latest game with them and their seat in it.

    `sides` has each way in which they were opponents: who was on the player's side, and on theirs.
    """

    last: Snapshot
    seat: int
    sides: set[tuple[frozenset[str], frozenset[str]]] = field(default_factory=set)


def handle(viewer: Player, game: Game, seat: int) -> str | None:
    """Tells apart people with one name. It differs for each viewer and name, and hides the id."""
    person = game.people.get(seat)
    name = getattr(game.seats[seat], "name", "")
    return codes.fingerprint(f"handle:{viewer.id}:{person}:{name}")[:8] if person else None


async def recent(players: Players, player: Player) -> list[Met]:
    """Latest first, without those who are erased or whom the player has blocked."""
    games = await _games_with_people(players.streams.store, player)
    own = await players.linked(player.id, fresh=False)
    seated = list({id for it in games for id in it.game.people.values()})
    found = await asyncio.gather(*(_ids_of(players, id) for id in seated))
    ids = dict(zip(seated, found, strict=True))
    met: dict[str, Met] = {}
    for snapshot in games:
        game, you = snapshot.game, snapshot.game.seat_of(player.ids) or 0
        ours, theirs = (
            frozenset((ids[id] or [id])[0] for at, id in game.people.items() if at % 2 == team)
            for team in (you % 2, 1 - you % 2)
        )
        for seat, id in game.people.items():
            if ids[id] and id not in player.ids and not blocks.block_of(own, ids[id]):
                entry = met.setdefault(ids[id][0], Met(snapshot, seat))
                if (seat - you) % 2:
                    entry.sides.add((ours, theirs))
    return list(met.values())[:MOST_PEOPLE]


async def tally(players: Players, player: Player, met: Met) -> Tally:
    """The player's wins first. It counts all games with these sides, however old."""
    other = (await _ids_of(players, met.last.game.people[met.seat]))[:1]
    tallies = []
    for sides in met.sides | {(frozenset([player.id]), frozenset(other))}:
        people = {
            team + 2 * place: await _ids_of(players, id) or [id]
            for team, side in enumerate(sides)
            for place, id in enumerate(side)
        }
        tallies.append(await head_to_head.between(players.streams.store, people))
    wins = tuple(sum(it.wins[team] for it in tallies) for team in (0, 1))
    return Tally(wins, sum(it.drawn for it in tallies))


async def _games_with_people(store: RedisClient, player: Player) -> list[Snapshot]:
    labels = await game_lists.page(
        store, player.ids, list(GAMES), game_lists.OUTCOMES, None, RECENT_GAMES
    )
    found = await asyncio.gather(*(snapshots.stored(store, game_lists.id_in(it)) for it in labels))
    shared = (it for it in found if it and len(it.game.people) > 1 and Open() not in it.game.seats)
    return sorted(shared, key=lambda it: it.updated_at, reverse=True)


async def _ids_of(players: Players, id: str) -> Sequence[str]:
    """The present id first. None at all for somebody who is erased, or can't be read."""
    with suppress(Damaged):
        return ids_in(await players.linked(id, fresh=False))
    return ()
