"""Routes for the records of finished games: out as JSON or CSV, and in from a device."""

import asyncio
import time
from typing import Any, cast

from litestar import Request, Response, get, post
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, FromQuery
from litestar.response import Stream

from deste.api import uploads
from deste.api.body import decode_body
from deste.api.consistency import await_projector
from deste.api.limits import Rate
from deste.api.request import ApiRequest
from deste.domain.redact import redact
from deste.domain.view import View
from deste.errors import Conflict, Illegal, Malformed
from deste.history import GameHistory
from deste.records.collection import all_records
from deste.records.errors import NeedsUpdate, Unreadable, Unsound
from deste.records.file import require_format, require_known
from deste.records.known import require_understood
from deste.records.moves import as_csv
from deste.records.record import Record, export
from deste.records.schema import record_schema
from deste.records.signing import signed
from deste.records.upload import admit

UPLOADS = Rate("uploads", 2_000, 3600, label="uploaded games")
EXPORTS = Rate("exports", 60, 3600, label="downloads of all your games")
RECORD_BYTES = 512 * 1024


class Refused(Illegal):
    def __init__(self, fault: Unsound) -> None:
        super().__init__("record_unsound", fault.detail)
        self.seq = fault.seq


@get("/games/{id:str}/record", summary="A finished game, with nothing hidden")
async def read_record(
    request: ApiRequest, id: FromPath[str], key: FromQuery[str | None] = None
) -> Record:
    history = await _finished(request, id, key)
    keys = await request.services.signing_key.keys()
    return signed(export(history.game, history.entries), keys)


@get("/games/{id:str}/moves.csv", summary="A finished game's moves", media_type="text/csv")
async def read_moves(
    request: ApiRequest, id: FromPath[str], key: FromQuery[str | None] = None
) -> Response[str]:
    history = await _finished(request, id, key)
    saved_as = _attachment(f"deste-{history.game.game}-{history.game.id}.csv")
    return Response(as_csv(history.entries).decode(), media_type="text/csv", headers=saved_as)


@get("/me/export", summary="The records of all your finished games, newest first")
async def export_games(request: ApiRequest) -> Response[list[Record]]:
    player = await request.player(fresh=True)
    await request.services.limits.spend(EXPORTS, player.id)
    await await_projector(request)
    pieces = all_records(request.services.handler.streams, player.ids)
    stream = Stream(pieces, media_type="application/json", headers=_attachment("deste-games.json"))
    return cast(Response[list[Record]], stream)


async def _require_understood(request: Request[Any, Any, Any]) -> None:
    """Runs before the body is decoded as a `Record`, to which a later release's is malformed."""
    try:
        require_understood(require_format(decode_body(await request.body(), Any)))
    except NeedsUpdate as error:
        raise Illegal("update_needed", error.detail) from error
    except Unreadable as error:
        raise Malformed(error.detail) from error


@post(
    "/records",
    before_request=_require_understood,
    summary="Upload a game played offline",
    request_max_body_size=RECORD_BYTES,
    responses={200: ResponseSpec(View, generate_examples=False, description="Already stored")},
)
async def upload_record(request: ApiRequest, data: Record) -> Response[View]:
    player = await request.player(fresh=True)
    await request.services.limits.spend(UPLOADS, player.id)
    if repeated := await uploads.repeated_or_charged(request, player, data):
        return Response(repeated, status_code=200)
    uploader, now = player.seated, time.time_ns() // 1_000_000
    try:
        # A long match takes a tenth of a second, which other people's moves shouldn't wait for.
        entries = await asyncio.to_thread(admit, require_known(data), uploader, now, searches=False)
    except Unreadable as error:
        raise Malformed(error.detail) from error
    except Unsound as fault:
        raise Refused(fault) from fault
    await uploads.require_searches_repeat(request, player, data.id, entries)
    history, new = await request.services.handler.create(data.id, entries)
    seat = history.game.seat_of(player.ids)
    if seat is None or [it.event for it in history.entries[1:]] != [it.event for it in entries[1:]]:
        raise Conflict("record_conflict", "Another player's game, or another game, has this id.")
    await uploads.remember(request, player)
    return Response(redact(history.game, seat), status_code=201 if new else 200)


@get("/schema/record.json", include_in_schema=False, media_type="application/schema+json")
async def read_record_schema() -> dict[str, Any]:
    return record_schema()


async def _finished(request: ApiRequest, id: str, key: str | None) -> GameHistory:
    history, _ = await request.history(id, key)
    if history.game.result is None:
        raise Conflict("game_not_over", "A game has no record until it is over.")
    return history


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


ROUTES = (read_record, read_moves, export_games, upload_record)
