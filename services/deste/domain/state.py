"""A game's whole state, secrets included, and how events change it."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from deste.domain import events as e
from deste.domain import unions
from deste.domain.cards import put
from deste.domain.chance import Chance
from deste.domain.preset import Preset
from deste.domain.public import Options, Result, Status
from deste.domain.rules import GAMES
from deste.event import Event


class Game(Struct, frozen=True, array_like=True):
    """`moves` counts the moves of all seats. `hinted` says if this turn had a hint.

    Snapshots store the fields by position: only ever add one at the end, with a default.
    """

    id: str
    game: str
    options: Options
    seats: tuple[e.Seat, ...]
    host: int
    commitment: str
    secret: str
    invite: str | None
    clock: int | None
    offline: bool
    cuts: tuple[str | None, ...]
    version: int = 1
    moves: int = 0
    hinted: bool = False
    table: "unions.Table | None" = None
    result: Result | None = None
    carried: bool = False
    hints: bool = True
    rated: bool = False
    public: bool = False
    unseated: tuple[str, ...] = ()
    """The players whose seats the host has freed."""
    away: tuple[int, ...] = ()
    ratings: tuple[int, ...] = ()
    """By seat, with `deviations`, from the deal of a rated game that counts."""
    deviations: tuple[int, ...] = ()
    preset: Preset | None = None

    @property
    def status(self) -> Status:
        if self.result:
            return "over"
        if self.table:
            return "playing"
        return "waiting" if e.Open() in self.seats else "cutting"

    @property
    def turn(self) -> int | None:
        return self.table.turn if self.table and not self.result else None

    @property
    def uncut(self) -> tuple[int, ...]:
        """The people who have yet to cut."""
        return tuple(
            number
            for number, seat in enumerate(self.seats)
            if isinstance(seat, e.Human) and self.cuts[number] is None and not self.preset
        )

    @property
    def people(self) -> dict[int, str]:
        """The players' ids, by seat."""
        return {n: seat.player for n, seat in enumerate(self.seats) if isinstance(seat, e.Human)}

    @property
    def is_multiplayer(self) -> bool:
        """Whether more than one seat is a person's, or open for one."""
        return len([seat for seat in self.seats if not isinstance(seat, e.Bot)]) > 1

    @property
    def day(self) -> str | None:
        """Set if the cards are a daily deal's."""
        return self.preset.date if self.preset else None

    @property
    def repeats_deal(self) -> bool:
        """Practice or a challenge, whose cards may be known beforehand."""
        return self.preset is not None and self.preset.kind != "daily"

    @property
    def chance(self) -> Chance:
        return Chance(self.secret, self.cuts)

    def seat_of(self, players: Iterable[str]) -> int | None:
        """The seat of the first of these players who has one."""
        for player in players:
            for number, seat in enumerate(self.seats):
                if isinstance(seat, e.Human) and seat.player == player:
                    return number
        return None


_LIFECYCLE_EVENTS = frozenset(e.LIFECYCLE_EVENTS)
_SETTINGS = [name for name in e.GameCreated.__struct_fields__ if name in Game.__struct_fields__]


def evolve(game: Game | None, event: Event) -> Game:
    if game is None:
        if not isinstance(event, e.GameCreated):
            raise ValueError("A game begins with game_created")
        return _created(event)
    version = game.version + 1
    if isinstance(event, e.MoveMade):
        table = GAMES[game.game].evolve(game.table, event, len(game.seats))
        if game.away and event.engine is None:
            game = _present(game, event.seat)
        return replace(game, version=version, table=table, moves=game.moves + 1, hinted=False)
    if type(event) in _LIFECYCLE_EVENTS:
        return _after_lifecycle_event(game, event, version)
    table = GAMES[game.game].evolve(game.table, event, len(game.seats))
    return replace(game, version=version, table=table)


def _after_lifecycle_event(game: Game, event: Event, version: int) -> Game:
    match event:
        case e.GameEnded(scores, winner, reason):
            return replace(game, version=version, result=Result(scores, winner, reason))
        case e.DeckCut(seat, entropy):
            return replace(game, version=version, cuts=put(game.cuts, seat, entropy))
        case e.SeatTaken(seat, name, player, bot):
            return _seated(game, seat, e.Human(name, player, bot))
        case e.SeatLeft(seat, freed):
            if freed:
                game = replace(game, unseated=(*game.unseated, game.people[seat]))
            return _seated(game, seat, e.Open())
        case e.BotSeated(seat, level):
            return _seated(game, seat, e.Bot(level))
        case e.HintGiven():
            return replace(game, version=version, hinted=True)
        case e.RatingDecided(counts, ratings, deviations):
            return replace(
                game, version=version, rated=counts, ratings=ratings, deviations=deviations
            )
        case e.GameCarried():
            return replace(game, version=version, carried=True)
        case e.PlayerAway(seat):
            return replace(game, version=version, away=tuple(sorted({*game.away, seat})))
        case e.PlayerReturned(seat) | e.PlayerResigned(seat):
            return replace(_present(game, seat), version=version)
        case e.GameClaimed() | e.GameCalledOff():
            return replace(game, version=version)
    raise ValueError(f"A game that has begun has no {type(event).__name__}")


def fold(events: Iterable[Event], game: Game | None = None) -> Game:
    for event in events:
        game = evolve(game, event)
    if game is None:
        raise ValueError("A game has at least one event")
    return game


def _created(event: e.GameCreated) -> Game:
    """The state takes each field of the event that it has a field for."""
    settings = {name: getattr(event, name) for name in _SETTINGS}
    cuts: tuple[str | None, ...] = (None,) * len(event.seats)
    return Game(**settings, cuts=put(cuts, event.host, event.preset.cut) if event.preset else cuts)


def _present(game: Game, seat: int) -> Game:
    return replace(game, away=tuple(other for other in game.away if other != seat))


def _seated(game: Game, number: int, seat: e.Seat) -> Game:
    seats, cuts = put(game.seats, number, seat), put(game.cuts, number, None)
    return replace(game, version=game.version + 1, seats=seats, cuts=cuts)
