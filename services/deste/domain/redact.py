"""The one function that says what a seat may see.

It builds public types by listing what is allowed, and never by removing from a private one.
"""

from datetime import UTC, datetime, timedelta
from typing import overload

from msgspec import UNSET

from deste.domain import events as e
from deste.domain import public as s
from deste.domain.rules import GAMES, RULES_OF_EVENT
from deste.domain.state import Game
from deste.domain.view import View
from deste.event import Entry

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)


@overload
def redact(subject: Game, viewer: int | None) -> View: ...
@overload
def redact(subject: Entry, viewer: int | None) -> s.PublicEvent: ...
def redact(subject: Game | Entry, viewer: int | None) -> View | s.PublicEvent:
    """A state or an event as one seat may know it. A viewer of None is a spectator."""
    return _view(subject, viewer) if isinstance(subject, Game) else _event(subject, viewer)


def moment(at: int) -> datetime:
    return EPOCH + at * MILLISECOND


def _view(game: Game, viewer: int | None) -> View:
    rules, table, status = GAMES[game.game], game.table, game.status
    on_turn = viewer is not None and viewer == game.turn
    return View(
        id=game.id,
        game=game.game,
        options=game.options,
        version=game.version,
        status=status,
        commitment=game.commitment,
        invite=game.invite if status == "waiting" and viewer is not None else None,
        seats=tuple(map(_seat, game.seats)),
        host=game.host,
        uncut=() if table else game.uncut,
        clock=game.clock,
        offline=game.offline,
        you=viewer,
        dealer=table.dealer if table else None,
        turn=game.turn,
        hand=table.hands[viewer] if table and viewer is not None else (),
        legal=rules.decide.legal(table, game.options) if on_turn else (),
        table=rules.redact.redact_table(table, viewer) if table else None,
        result=game.result,
        carried=game.carried or UNSET,
        hints=UNSET if game.hints else False,
        rated=game.rated or UNSET,
        public=game.public or UNSET,
        preset=game.preset or UNSET,
        away=game.away or UNSET,
    )


def _event(entry: Entry, viewer: int | None) -> s.PublicEvent:
    seq, at, event = entry.seq, moment(entry.at), entry.event
    match event:
        case e.CardPlayed(seat, card, pile, engine):
            return s.CardPlayedSeen(seq, at, seat, card, pile, engine)
        case e.TurnSkipped(seat, card, engine):
            return s.TurnSkippedSeen(seq, at, seat, card if seat == viewer else None, engine)
        case e.HintGiven(seat, move):
            return s.HintGivenSeen(seq, at, seat, move if seat == viewer else None)
        case e.GameCreated():
            return s.GameCreatedSeen(
                seq,
                at,
                id=event.id,
                game=event.game,
                options=event.options,
                seats=tuple(map(_seat, event.seats)),
                host=event.host,
                commitment=event.commitment,
                clock=event.clock,
                offline=event.offline,
                invite=None if viewer is None else event.invite,
                hints=event.hints,
                rated=event.rated,
                public=event.public,
                preset=event.preset,
            )
        case e.SeatTaken(seat, name, bot=bot):
            return s.SeatTakenSeen(seq, at, seat, name, bot)
        case e.SeatLeft(seat, freed):
            return s.SeatLeftSeen(seq, at, seat, freed)
        case e.BotSeated(seat, level):
            return s.BotSeatedSeen(seq, at, seat, level)
        case e.DeckCut(seat, entropy):
            return s.DeckCutSeen(seq, at, seat, entropy)
        case e.GameCarried(seat):
            return s.GameCarriedSeen(seq, at, seat)
        case e.PlayerResigned(seat, idle):
            return s.PlayerResignedSeen(seq, at, seat, idle)
        case e.RatingDecided(counts, ratings, deviations):
            return s.RatingDecidedSeen(seq, at, counts, ratings, deviations)
        case e.PlayerAway(seat):
            return s.PlayerAwaySeen(seq, at, seat)
        case e.PlayerReturned(seat):
            return s.PlayerReturnedSeen(seq, at, seat)
        case e.GameClaimed(seat):
            return s.GameClaimedSeen(seq, at, seat)
        case e.GameCalledOff(seat, reason):
            return s.GameCalledOffSeen(seq, at, seat, reason)
        case e.GameEnded(scores, winner, reason):
            return s.GameEndedSeen(seq, at, scores, winner, reason)
    return RULES_OF_EVENT[type(event)].redact.redact_event(event, seq, at, viewer)


def _seat(seat: e.Seat) -> s.SeatSeen:
    if isinstance(seat, e.Human):
        return s.HumanSeat(seat.name, seat.bot)
    return s.BotSeat(seat.level) if isinstance(seat, e.Bot) else s.OpenSeat()
