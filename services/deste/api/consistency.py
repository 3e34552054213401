"""Lets a route that reads projections see the caller's own recent writes."""

from deste.api.request import ApiRequest
from deste.eventlog import queues


async def await_projector(request: ApiRequest) -> None:
    """Lets a running projector catch up, so that a game just finished is counted."""
    await queues.drained(request.services.store, "feed", max_age=2)
