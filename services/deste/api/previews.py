"""The title and picture that a chat app shows for an invitation's link (Open Graph)."""

from contextlib import suppress
from html import escape
from typing import NamedTuple

from deste.api.request import ApiRequest
from deste.domain.events import Human
from deste.domain.state import Game
from deste.domain.titles import TITLES
from deste.errors import DesteError, NotFound
from deste.players.pasted import invite_in
from deste.projections import invites


class _Words(NamedTuple):
    named: str
    unnamed: str
    description: str
    picture: str


_ENGLISH = _Words(
    "{name} invites you to {game}",
    "An invitation to a game of cards",
    "Pull up a chair. No ads, no sign-up, a fair deal.",
    "Two playing cards on a felt table",
)
_TURKISH = _Words(
    "{name} seni {game} oynamaya çağırıyor",
    "Kâğıt oyununa davetlisin",
    "Çek bir sandalye. Reklam yok, üyelik yok, hile yok.",
    "Çuha masada oyun kartları",
)


async def with_preview(request: ApiRequest, page: bytes, code: str) -> bytes:
    turkish = request.headers.get("accept-language", "").lower().startswith("tr")
    words = _TURKISH if turkish else _ENGLISH
    title = words.unnamed
    if (game := await _open_table(request, code)) and isinstance(
        host := game.seats[game.host], Human
    ):
        title = words.named.format(name=f"\u2068{host.label}\u2069", game=TITLES[game.game])
    site = request.headers.get("x-forwarded-host") or request.headers.get("host", "")
    properties = {
        "type": "website",
        "site_name": "Deste",
        "title": title,
        "description": words.description,
        "image": f"{request.scope['scheme']}://{site.partition(',')[0]}/icons/invitation.jpg",
        "image:width": "1200",
        "image:height": "630",
        "image:alt": words.picture,
    }
    tags = [f'<meta property="og:{it}" content="{escape(properties[it])}" />' for it in properties]
    tags.append('<meta name="twitter:card" content="summary_large_image" />')
    tags.append('<meta name="robots" content="noindex" />')
    return page.replace(b"</head>", "".join(tags).encode() + b"</head>", 1)


async def _open_table(request: ApiRequest, code: str) -> Game | None:
    """A wrong code counts as a guess. Past the limit, a right one looks the same as a wrong one."""
    services = request.services
    with suppress(DesteError):
        await request.count_request()
        async with services.limits.code_attempt(request.address, None):
            if not (id := await invites.game_of(services.store, invite_in(code))):
                raise NotFound("invite_unknown", "No table has that invitation.")
        game = await request.game(id)
        return game if game.status == "waiting" else None
    return None
