"""What an operator can set for the API."""

from msgspec import Struct


class Settings(Struct, frozen=True):
    rate_limit: bool = True
    trust_proxy: str = "127.0.0.1,::1"
    metrics: tuple[str, int] | None = None
    name: str = "Deste"
    contact: str | None = None
    time_zone: str = "UTC"
