"""The people in a player's latest finished games, and tallies. Nothing is stored for this."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from deste.domain.state import Game
from deste.multiplayer import shared_games
from deste.multiplayer.shared_games import SharedGame, Sides, ids_of, tally_of
from deste.players import blocks, codes
from deste.players.directory import Player, Players
from deste.projections import head_to_head
from deste.projections.head_to_head import Tally

MOST_PEOPLE = 12


@dataclass
class Met:
    """One person, with the player's latest game with them and their seat in it.

    Under an alias they count as somebody else. `against` has the recent games in which they were
    the player's opponent, under any name.
    """

    last: SharedGame
    seat: int
    against: list[SharedGame] = field(default_factory=list)


def handle(viewer: Player, game: Game, seat: int) -> str | None:
    """Tells apart people with one name. It differs for each viewer and name, and hides the id."""
    person = game.people.get(seat)
    name = getattr(game.seats[seat], "name", "")
    return codes.fingerprint(f"handle:{viewer.id}:{person}:{name}")[:8] if person else None


async def recent(players: Players, player: Player) -> list[Met]:
    """Latest first, without those who are erased or whom the player has blocked."""
    games = await shared_games.latest(players, player)
    own = await players.linked(player.id, fresh=False)
    met: dict[tuple[str, str | None], Met] = {}
    for game in games:
        for seat, id in game.people.items():
            key = id, game.aliases.get(id)
            wanted = len(met) < MOST_PEOPLE and key not in met and id not in player.ids
            if wanted and not blocks.block_of(own, await ids_of(players, id)):
                met[key] = Met(game, seat, [it for it in games if id in it.sides[1]])
    return list(met.values())


async def tally(players: Players, player: Player, met: Met) -> Tally:
    """The player's wins first. Without an alias, it counts older games with these sides too."""
    id = met.last.people[met.seat]
    alias = met.last.aliases.get(id)
    alike = [it for it in met.against if it.aliases.get(id) == alias]
    if alias:
        return tally_of(alike)
    sides = {it.sides for it in alike} | {(frozenset([player.id]), frozenset([id]))}
    hidden = [it for it in met.against if id in it.aliases and it.sides in sides]
    stored = [await _all_between(players, it) for it in sides]
    others = tally_of(it for it in met.against if it.sides in sides and not it.is_in_stored_tally)
    return _less([*stored, others], tally_of(hidden))


async def tally_at(players: Players, player: Player, game: Game, seat: int) -> Tally:
    """By team. It counts the games with the same sides and the same aliases as this one."""
    people = {at: await ids_of(players, id) or [id] for at, id in game.people.items()}
    total = await head_to_head.between(players.streams.store, people)
    if game.result and len(people) < 3 and sum(total.wins) + total.drawn <= 1:
        return total
    games = await shared_games.latest(players, player, game.id)
    if not (this := next((it for it in games if it.snapshot.game.id == game.id), None)):
        return total
    same = [it for it in games if it.sides == this.sides]
    if this.aliases:
        return _from_seat(seat, tally_of(it for it in same if it.aliases == this.aliases))
    others = _from_seat(seat, tally_of(it for it in same if not it.is_in_stored_tally))
    return _less([total, others], _from_seat(seat, tally_of(it for it in same if it.aliases)))


async def _all_between(players: Players, sides: Sides) -> Tally:
    people = {
        team + 2 * place: await ids_of(players, id) or [id]
        for team, side in enumerate(sides)
        for place, id in enumerate(side)
    }
    return await head_to_head.between(players.streams.store, people)


def _from_seat(seat: int, own_first: Tally) -> Tally:
    return Tally(own_first.wins[::-1], own_first.drawn) if seat % 2 else own_first


def _less(tallies: Iterable[Tally], hidden: Tally) -> Tally:
    """Never below zero: a game that ends during the request may be in one reading alone."""
    totals = map(sum, zip(*((*it.wins, it.drawn) for it in tallies), strict=True))
    pairs = zip(totals, (*hidden.wins, hidden.drawn), strict=True)
    *wins, drawn = (max(total - less, 0) for total, less in pairs)
    return Tally(tuple(wins), drawn)
