"""Names may be in any script. They lose only what could disturb the text around them."""

import secrets
import unicodedata

MAX_LENGTH = 40

_TILE_FLOWERS = ("Lale", "Karanfil", "Sümbül", "Gül", "Nar", "Servi", "Nergis", "Zambak")
_DIRECTION_CONTROLS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


def normalize_name(given: str | None) -> str:
    """A name with nothing visible in it becomes a flower from a tile, with a number."""
    spaced = " ".join(unicodedata.normalize("NFC", given or "").split())
    kept = (c for c in spaced if unicodedata.category(c) != "Cc" and c not in _DIRECTION_CONTROLS)
    name = "".join(kept).strip()[:MAX_LENGTH]
    if any(unicodedata.category(character)[0] in "LNPS" for character in name):
        return name
    return f"{secrets.choice(_TILE_FLOWERS)} {10 + secrets.randbelow(90)}"
