"""The title and picture that a chat app shows for an invitation or a challenge (Open Graph)."""

from contextlib import suppress
from html import escape
from typing import NamedTuple

from deste.api.challenge_source import source_of
from deste.api.request import ApiRequest
from deste.domain.events import Human, Seat
from deste.domain.state import Game
from deste.domain.titles import TITLES
from deste.errors import DesteError, NotFound
from deste.players.pasted import invite_in
from deste.presets.challenges import person_in
from deste.projections import invites


class _Words(NamedTuple):
    named: str
    unnamed: str
    description: str


# By the first part of the link's path, and then by language.
LINKS = {
    "j": {
        "en": _Words(
            "{name} invites you to {game}",
            "An invitation to a game of cards",
            "Pull up a chair. No ads, no sign-up, a fair deal.",
        ),
        "tr": _Words(
            "{name} seni {game} oynamaya çağırıyor",
            "Kâğıt oyununa davetlisin",
            "Çek bir sandalye. Reklam yok, üyelik yok, hile yok.",
        ),
    },
    "c": {
        "en": _Words(
            "{name} challenges you at {game}",
            "Can you beat my score?",
            "The same cards, against the same computer. One try, and no sign-up.",
        ),
        "tr": _Words(
            "{name} sana {game} oyununda meydan okuyor",
            "Skorumu geçebilir misin?",
            "Aynı kartlar, aynı bilgisayar. Tek hakkın var, üyelik gerekmez.",
        ),
    },
}
_PICTURE = {"en": "Two playing cards on a felt table", "tr": "Çuha masada oyun kartları"}


async def with_preview(request: ApiRequest, page: bytes, kind: str, code: str) -> bytes:
    """A wrong code counts as a guess. Past the limit, a right one looks the same as a wrong one."""
    turkish = request.headers.get("accept-language", "").lower().startswith("tr")
    language = "tr" if turkish else "en"
    words = LINKS[kind][language]
    title = words.unnamed
    with suppress(DesteError):
        await request.count_request()
        game, sender = await (_challenge if kind == "c" else _invitation)(request, code)
        if isinstance(sender, Human):
            title = words.named.format(name=f"\u2068{sender.label}\u2069", game=TITLES[game.game])
    site = request.headers.get("x-forwarded-host") or request.headers.get("host", "")
    properties = {
        "type": "website",
        "site_name": "Deste",
        "title": title,
        "description": words.description,
        "image": f"{request.scope['scheme']}://{site.partition(',')[0]}/icons/invitation.jpg",
        "image:width": "1200",
        "image:height": "630",
        "image:alt": _PICTURE[language],
    }
    tags = [f'<meta property="og:{it}" content="{escape(properties[it])}" />' for it in properties]
    tags.append('<meta name="twitter:card" content="summary_large_image" />')
    tags.append('<meta name="robots" content="noindex" />')
    return page.replace(b"</head>", "".join(tags).encode() + b"</head>", 1)


async def _invitation(request: ApiRequest, code: str) -> tuple[Game, Seat | None]:
    services = request.services
    async with services.limits.code_attempt(request.address, None):
        if not (id := await invites.game_of(services.store, invite_in(code))):
            raise NotFound("invite_unknown", "No table has that invitation.")
    game = await request.game(id)
    return game, game.seats[game.host] if game.status == "waiting" else None


async def _challenge(request: ApiRequest, code: str) -> tuple[Game, Seat | None]:
    game = (await source_of(request, code, None)).game
    return game, game.seats[person_in(game)[0]]
