"""The built app. Every address that is not a file is one of its screens."""

import hashlib
import mimetypes
import re
from functools import lru_cache
from pathlib import Path

from litestar import HttpMethod, Response, route
from litestar.exceptions import NotFoundException

from deste.api.previews import LINKS, with_preview
from deste.api.request import ApiRequest

STATIC = Path(__file__).resolve().parents[2] / "static"

_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}
_NOT_SCREENS = ("api", "schema", "assets", "icons", "metrics")
_SPOKEN = re.compile(r"(?:^|,)\s*(en|tr)\b")


@route(
    ["/", "/{path:path}"], http_method=[HttpMethod.GET, HttpMethod.HEAD], include_in_schema=False
)
async def page(request: ApiRequest) -> Response[bytes]:
    parts = request.scope["path"].strip("/").split("/")
    file = _file_at(parts)
    if file is None and (
        parts[0] in _NOT_SCREENS or (len(parts) == 1 and "." in parts[0].rstrip("."))
    ):
        raise NotFoundException
    vary = "Accept-Encoding" if file else "Accept-Encoding, Accept-Language"
    file = file or _page_in(request.headers.get("accept-language", ""))
    if len(parts) == 2 and parts[0] in LINKS:
        body = await with_preview(request, _read(file, file.stat().st_mtime_ns)[0], *parts)
        return Response(body, media_type="text/html", headers={"Cache-Control": "no-store"})
    media_type = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
    # Only assets have their content's hash in their name.
    keep = "public, max-age=31536000, immutable" if parts[0] == "assets" else "no-cache"
    headers = {"Cache-Control": keep, "Vary": vary}
    accepted = request.headers.get("accept-encoding", "")
    for encoding, suffix in (("br", ".br"), ("gzip", ".gz")):
        if encoding in accepted and (packed := file.with_name(file.name + suffix)).is_file():
            file, headers["Content-Encoding"] = packed, encoding
            break
    body, headers["ETag"] = _read(file, file.stat().st_mtime_ns)
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(b"", status_code=304, headers=headers)
    return Response(body, media_type=media_type or "application/octet-stream", headers=headers)


def _page_in(languages: str) -> Path:
    """The page that preloads the strings of the language that the app is likely to choose."""
    spoken = _SPOKEN.search(languages.lower())
    return STATIC / f"index.{spoken[1] if spoken else 'en'}.html"


def _file_at(parts: list[str]) -> Path | None:
    if any(part.startswith(".") for part in parts):
        return None
    try:
        file = STATIC.joinpath(*parts)
        return file if file.is_file() else None
    except (OSError, ValueError):
        return None


@lru_cache(maxsize=1024)
def _read(file: Path, changed: int) -> tuple[bytes, str]:
    body = file.read_bytes()
    return body, f'"{hashlib.sha256(body).hexdigest()[:20]}"'
