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

_ACTIONS = {
    e.CardPlayed: "play",
    e.TurnSkipped: "skip",
    e.HintGiven: "hint",
    e.PlayerResigned: "resign",
    e.GameCalledOff: "call_off",
}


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
        if type(event) in _ACTIONS:
            made.append(_row(entry, game))
        elif made and hasattr(event, "bonus"):
            made[-1].taken, made[-1].bonus = getattr(event, "cards", None), event.bonus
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


def _row(entry: Entry, game: Game) -> Row:
    event = entry.event
    seat: int = getattr(event, "seat", 0)
    sitter = game.seats[seat]
    return Row(
        seq=entry.seq,
        at=moment(entry.at).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
        seat=seat,
        team=seat % 2,
        player=f"Computer ({sitter.level})"
        if isinstance(sitter, e.Bot)
        else getattr(sitter, "name", ""),
        action=_ACTIONS[type(event)],
        card=getattr(event, "card", None),
        pile=getattr(event, "pile", None),
        taken=None,
        bonus=None,
        engine=getattr(event, "engine", None),
        score_0=0,
        score_1=0,
    )


def _scores(game: Game) -> tuple[int, ...]:
    table = redact(game, None).table
    if game.result or table is None:
        return game.result.scores if game.result else (0, 0)
    earlier = getattr(table, "totals", (0, 0))
    return earlier[0] + table.points[0], earlier[1] + table.points[1]
