"""Ed25519 signatures on the RFC 8785 form of a record or a commitment."""

import base64
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec
import rfc8785
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec.structs import replace

from deste.domain.public import Signature
from deste.domain.view import View
from deste.eventlog.key_pairs import KeyPair, KeysMade, base64url
from deste.eventlog.redis.client import RedisClient
from deste.records.errors import Unsound
from deste.records.record import Record

_UNSIGNED_FIELDS = ("signature", "witness")


class SigningKey(KeyPair):
    def __init__(self, store: RedisClient) -> None:
        super().__init__(store, "signing", _make)

    async def with_signed_commitment(self, view: View) -> View:
        """Only before the deal, so that a view in play costs nothing more."""
        if view.table or view.result:
            return view
        shown = {"format": "deste-commitment", "id": view.id, "commitment": view.commitment}
        return replace(view, commitment_signature=_sign(shown, await self.keys()))


def signed(record: Record, keys: KeysMade) -> Record:
    return replace(record, signature=_sign(msgspec.to_builtins(record), keys))


def signer_of(document: Mapping[str, Any], required: str | None = None) -> str | None:
    """The key that signed a record, or None if it has no signature. Raises Unsound."""
    if "signature" not in document:
        if required:
            raise Unsound("unsigned", f"The record has no signature, and {required} was required.")
        return None
    try:
        signature = msgspec.convert(document["signature"], Signature)
        key = Ed25519PublicKey.from_public_bytes(_raw(signature.key))
        key.verify(_raw(signature.value), rfc8785.dumps(_signed_part(document)))
    except (InvalidSignature, ValueError, msgspec.ValidationError, RecursionError) as error:
        detail = "The signature doesn't fit: the record was changed after it was signed."
        raise Unsound("signature", detail) from error
    if required and signature.key != required:
        detail = f"The record is signed by another key, {signature.key}, and not by {required}."
        raise Unsound("wrong_key", detail)
    return signature.key


def is_key(text: str) -> bool:
    try:
        return len(_raw(text)) == 32
    except ValueError:
        return False


def _sign(document: Mapping[str, Any], keys: KeysMade) -> Signature:
    """With no fractions and only ASCII keys, as in all that we sign, sorted JSON is RFC 8785."""
    message = msgspec.json.encode(_signed_part(document), order="sorted")
    return Signature(keys.public, base64url(_private_key(keys.private).sign(message)))


@lru_cache(maxsize=1)
def _private_key(text: str) -> Ed25519PrivateKey:
    """Loading it costs as much as a signature."""
    return Ed25519PrivateKey.from_private_bytes(_raw(text))


def _signed_part(document: Mapping[str, Any]) -> dict[str, Any]:
    return {name: document[name] for name in document.keys() - _UNSIGNED_FIELDS}


def _raw(text: str) -> bytes:
    """The decoder skips stray characters and spare bits, which would let a changed value pass."""
    raw = base64.urlsafe_b64decode(text + "==")
    if base64url(raw) != text:
        raise ValueError("This is not base64url without padding")
    return raw


def _make() -> KeysMade:
    key = Ed25519PrivateKey.generate()
    return KeysMade(
        base64url(key.public_key().public_bytes_raw()), base64url(key.private_bytes_raw())
    )
