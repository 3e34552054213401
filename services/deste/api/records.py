"""Routes for the records of finished games: out as JSON or CSV, and in from a device."""

import asyncio
import time
from typing import Any, cast

from litestar import Response, get, post
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, FromQuery
from litestar.response import Stream

from deste.api.call import Call
from deste.api.limits import Rate
from deste.api.players import projected
from deste.audit.collection import all_records
from deste.audit.errors import Unreadable, Unsound
from deste.audit.moves import as_csv
from deste.audit.reading import require_known
from deste.audit.record import Record, export
from deste.audit.schema import record_schema
from deste.audit.upload import admit
from deste.errors import Conflict, Illegal, Malformed
from deste.rules.events import Human
from deste.rules.sight import see
from deste.rules.view import View
from deste.story import Story

UPLOADS = Rate("uploaded games", 2_000, 3600)
EXPORTS = Rate("downloads of all your games", 60, 3600)
RECORD_BYTES = 512 * 1024


class Refused(Illegal):
    def __init__(self, fault: Unsound) -> None:
        super().__init__("record_unsound", fault.detail)
        self.seq = fault.seq


@get("/games/{id:str}/record", summary="A finished game, with nothing hidden")
async def read_record(
    request: Call, id: FromPath[str], key: FromQuery[str | None] = None
) -> Record:
    story = await _finished(request, id, key)
    return export(story.game, story.entries)


@get("/games/{id:str}/moves.csv", summary="A finished game's moves", media_type="text/csv")
async def read_moves(
    request: Call, id: FromPath[str], key: FromQuery[str | None] = None
) -> Response[str]:
    story = await _finished(request, id, key)
    saved_as = _attachment(f"deste-{story.game.game}-{story.game.id}.csv")
    return Response(as_csv(story.entries).decode(), media_type="text/csv", headers=saved_as)


@get("/me/export", summary="The records of all your finished games, newest first")
async def export_games(request: Call) -> Response[list[Record]]:
    player = await request.player(fresh=True)
    await request.backend.limits.spend(EXPORTS, player.id)
    await projected(request)
    pieces = all_records(request.backend.games.streams, player.ids)
    stream = Stream(pieces, media_type="application/json", headers=_attachment("deste-games.json"))
    return cast(Response[list[Record]], stream)


@post(
    "/records",
    summary="Upload a game played offline",
    request_max_body_size=RECORD_BYTES,
    responses={200: ResponseSpec(View, generate_examples=False, description="Already stored")},
)
async def upload_record(request: Call, data: Record) -> Response[View]:
    player = await request.player(fresh=True)
    await request.backend.limits.spend(UPLOADS, player.id)
    sitter, now = Human(player.name, player.id), time.time_ns() // 1_000_000
    try:
        # A long match takes a tenth of a second, which other people's moves shouldn't wait for.
        entries = await asyncio.to_thread(admit, require_known(data), sitter, now)
    except Unreadable as error:
        raise Malformed(error.detail) from error
    except Unsound as fault:
        raise Refused(fault) from fault
    story, new = await request.backend.games.begin(data.id, entries)
    seat = story.game.seat_of(player.ids)
    if seat is None or [it.event for it in story.entries[1:]] != [it.event for it in entries[1:]]:
        raise Conflict("record_conflict", "Another player's game, or another game, has this id.")
    return Response(see(story.game, seat), status_code=201 if new else 200)


@get("/schema/record.json", include_in_schema=False, media_type="application/schema+json")
async def read_record_schema() -> dict[str, Any]:
    return record_schema()


async def _finished(request: Call, id: str, key: str | None) -> Story:
    story, _ = await request.story(id, key)
    if story.game.result is None:
        raise Conflict("game_not_over", "A game has no record until it is over.")
    return story


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


ROUTES = (read_record, read_moves, export_games, upload_record)
