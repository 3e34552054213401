"""Codes that people read aloud and type."""

import hashlib
import secrets
import unicodedata

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISTAKEN = str.maketrans("OILİ", "0111")
LENGTH = 8


def new_code() -> str:
    """Forty bits, with no letter that looks like a digit."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(LENGTH))


def normalize(typed: str) -> str:
    """What was meant, whatever the case, spaces and dashes."""
    upper = unicodedata.normalize("NFKC", typed).upper().translate(_MISTAKEN)
    return "".join(filter(str.isalnum, upper))


def fingerprint(secret: str) -> str:
    """What is stored in place of a token or key. They are random, so a fast hash will do."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
