"""A game's moves as rows, for a spreadsheet or a terminal."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import astuple

from deste.domain import events as e
from deste.domain.redact import moment, redact
from deste.domain.state import Game, evolve
from deste.event import Entry

# A spreadsheet that splits on semicolons or lines ignores our quotes, so those begin a cell too.
_NOT_TEXT = re.compile(r"^(?=\s*[-=+@＝＋－＠\d])|(?<=[;\t\r\n])(?=\s*[-=+@＝＋－＠])")  # noqa: RUF001


class Row(Struct):
    """The scores are those that a spectator could see once all that the move led to was done."""

    seq: int
    at: str
    seat: int
    team: int
    player: str
    action: str
    card: str | None
    pile: int | None
    taken: int | None
    bonus: int | None
    engine: str | None
    score_0: int
    score_1: int


def rows(entries: Iterable[Entry]) -> Iterator[Row]:
    """A forfeited card stays hidden until the game is over."""
    made: list[Row] = []
    game = None
    for entry in entries:
        event = entry.event
        game = evolve(game, event)
        if row := _row(entry, game):
            made.append(row)
        elif made and isinstance(event, e.CardsTaken):
            made[-1].taken, made[-1].bonus = event.cards, event.bonus
        if made:
            made[-1].score_0, made[-1].score_1 = _scores(game)
    for row in made:
        if row.action == "skip" and game and not game.result:
            row.card = None
        yield row


def as_csv(entries: Iterable[Entry]) -> bytes:
    """With a byte-order mark, without which Excel misreads Turkish letters."""
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(Row.__struct_fields__)
    for row in rows(entries):
        row.player, row.engine = (
            _NOT_TEXT.sub("'", row.player),
            _NOT_TEXT.sub("'", row.engine or ""),
        )
        sheet.writerow(astuple(row))
    return text.getvalue().encode("utf-8-sig")


def _row(entry: Entry, game: Game) -> Row | None:
    card: str | None = None
    pile: int | None = None
    engine: str | None = None
    match event := entry.event:
        case e.CardPlayed(seat, card, pile, engine):
            action = "play"
        case e.TurnSkipped(seat, card, engine):
            action = "skip"
        case e.MoveMade(seat):
            action, engine = str(event.move.__struct_config__.tag), event.engine
        case e.HintGiven(seat):
            action = "hint"
        case e.PlayerResigned(seat):
            action = "resign"
        case e.PlayerAway(seat):
            action = "away"
        case e.PlayerReturned(seat):
            action = "back"
        case e.GameClaimed(seat):
            action = "claim"
        case e.GameCalledOff(seat):
            action = "call_off"
        case _:
            return None
    return Row(
        seq=entry.seq,
        at=moment(entry.at).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
        seat=seat,
        team=seat % 2,
        player=_name(game.seats[seat]),
        action=action,
        card=card,
        pile=pile,
        taken=None,
        bonus=None,
        engine=engine,
        score_0=0,
        score_1=0,
    )


def _name(seat: e.Seat) -> str:
    if isinstance(seat, e.Bot):
        return f"Computer ({seat.level})"
    return seat.label if isinstance(seat, e.Human) else ""


def _scores(game: Game) -> tuple[int, ...]:
    if game.result:
        return game.result.scores
    table = redact(game, None).table
    return table.running_score if table else (0, 0)
