"""Routes for subscribing to turn notifications by Web Push."""

import asyncio
import re
from typing import Annotated

from litestar import get, post, put
from msgspec import Meta, Struct

from deste.api import limits
from deste.api.request import ApiRequest
from deste.domain.rules import GAMES
from deste.errors import Illegal, Malformed
from deste.players.directory import Player
from deste.players.profile import PushSubscribed
from deste.projections import game_lists, snapshots, turn_notifications
from deste.workers.push.endpoints import is_known
from deste.workers.push.vapid import fit_for_encryption

Endpoint = Annotated[str, Meta(min_length=1, max_length=2000)]
Base64Url = Annotated[str, Meta(pattern="^[A-Za-z0-9_-]+={0,2}$", max_length=100)]

_SITE = re.compile(r"[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63}){1,8}")
_MAX_GAMES = 1000


class PushKey(Struct):
    key: str


class BrowserKeys(Struct):
    p256dh: Base64Url
    auth: Base64Url


class Subscription(Struct):
    """What `PushSubscription.toJSON()` gives, and the language of the notifications."""

    endpoint: Endpoint
    keys: BrowserKeys
    language: Annotated[str, Meta(pattern="^[a-z]+$", min_length=2, max_length=3)] = "en"


class Cancellation(Struct):
    endpoint: Endpoint


@get("/push/key", summary="The key that a browser needs in order to subscribe", security=[{}])
async def read_push_key(request: ApiRequest) -> PushKey:
    await request.count_request()
    return PushKey((await request.services.vapid.keys()).public)


@put("/me/push", summary="Get turn notifications on this browser", status_code=204)
async def subscribe(request: ApiRequest, data: Subscription) -> None:
    player = await request.player(fresh=True)
    await request.services.limits.spend(limits.ACCOUNT_CHANGES, player.id)
    if not is_known(data.endpoint):
        detail = "Pushes go only to the services of Apple, Google, Microsoft and Mozilla."
        raise Illegal("push_service_unknown", detail)
    p256dh, auth = data.keys.p256dh.rstrip("="), data.keys.auth.rstrip("=")
    if not await asyncio.to_thread(fit_for_encryption, p256dh, auth):
        raise Malformed("`keys` must be a P-256 point and 16 bytes, as a browser gives them.")
    subscribed = PushSubscribed(data.endpoint, p256dh, auth, data.language, _site(request))
    await request.services.players.subscribe(player, subscribed)
    await _enable_for_active_games(request, player)


@post("/me/push/cancel", summary="Stop turn notifications on this browser", status_code=204)
async def unsubscribe(request: ApiRequest, data: Cancellation) -> None:
    player = await request.player(fresh=True)
    await request.services.players.unsubscribe(player.id, data.endpoint)


def _site(request: ApiRequest) -> str:
    """The contact that a push names, if the host has set none and this one is public."""
    host = request.headers.get("host", "").partition(":")[0].lower()
    return f"https://{host if _SITE.fullmatch(host) else 'localhost'}"


async def _enable_for_active_games(request: ApiRequest, player: Player) -> None:
    """Covers the games already listed. The projector covers any that it lists later."""
    store = request.services.store
    labels = await game_lists.page(store, player.ids, list(GAMES), ["active"], None, _MAX_GAMES)
    found = await asyncio.gather(*(snapshots.stored(store, game_lists.id_in(it)) for it in labels))
    # A game is listed a moment before its snapshot is stored.
    shared = (
        game_lists.id_in(label)
        for label, snapshot in zip(labels, found, strict=True)
        if snapshot is None or snapshot.game.is_multiplayer
    )
    await asyncio.gather(*(turn_notifications.enable(store, id) for id in shared))


ROUTES = (read_push_key, subscribe, unsubscribe)
