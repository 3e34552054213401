"""Routes for the records of finished games."""

from litestar import get
from litestar.params import FromPath, FromQuery

from deste.api.call import Call
from deste.audit.record import Record, export
from deste.errors import Conflict


@get("/games/{id:str}/record", summary="A finished game, with nothing hidden")
async def read_record(
    request: Call, id: FromPath[str], key: FromQuery[str | None] = None
) -> Record:
    story, _ = await request.story(id, key)
    if story.game.result is None:
        raise Conflict("game_not_over", "A game has no record until it is over.")
    return export(story.game, story.entries)


ROUTES = (read_record,)
