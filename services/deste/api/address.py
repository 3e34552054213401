"""The client's address, as rate limits count it."""

import ipaddress
from functools import lru_cache

from litestar.types import Scope


def client_address(scope: Scope) -> str:
    client = scope.get("client")
    return _network_of(client[0]) if client else "unknown"


@lru_cache(maxsize=4096)
def _network_of(host: str) -> str:
    """Whoever has one IPv6 address has the whole /64."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
