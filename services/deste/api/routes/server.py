"""The route that says whose server this is."""

from litestar import get
from msgspec import Struct

from deste.api.request import ApiRequest


class ServerInfo(Struct):
    """`key` is the Ed25519 public key that signs this server's records, in base64url."""

    key: str
    name: str
    contact: str | None


@get("/server", summary="This server's public key, name and contact", security=[{}])
async def read_server(request: ApiRequest) -> ServerInfo:
    await request.count_request()
    settings, keys = request.services.settings, await request.services.signing_key.keys()
    return ServerInfo(keys.public, settings.name, settings.contact)


ROUTES = (read_server,)
