"""Names that would pass for the computer, the host or an erased player.

A name is refused only if all its letters spell one of these, or all within a pair of brackets do.
So "Anna Host" and "Botan" pass.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import product

from deste.errors import Illegal

_COMPUTER = ("computer", "bilgisayar")
_LEVELS = ("easy", "medium", "hard", "expert", "kolay", "orta", "zor", "usta")
_HOST = ("host", "admin", "administrator", "moderator", "serverhost", "serveradmin")
_HOST_TURKISH = ("masasahibi", "evsahibi", "sunucu", "sunucusahibi", "yonetici", "sunucuyoneticisi")
_ERASED = ("formerplayer", "eskibiroyuncu", "eskioyuncu", "bireskioyuncu")
# Their given names alone stay free, since real people have them.
_REGULARS = (
    *("youngece", "sleepynuri", "madamnaz", "barbersami", "tailoreleni", "captainriza"),
    *("oldcemil", "judgeleman", "uncleasim"),
    *("cirakece", "dalginnuri", "falcinaz", "berbersami", "terzieleni", "kaptanriza"),
    *("saatcicemil", "hakimleman", "kahveciasim"),
)
_BEFORE = ("", "a", "the", "deste")

_AT_A_LEVEL = [it for pair in product((*_COMPUTER, "bot"), _LEVELS) for it in (pair, pair[::-1])]
_WORDS = (*_COMPUTER, *_REGULARS, *map("".join, _AT_A_LEVEL), *_HOST, *_HOST_TURKISH, *_ERASED)
_RESERVED = {
    (before + it).replace("m", m) for before, it, m in product(_BEFORE, _WORDS, ("m", "rn"))
}
_BEGINNINGS = {name[:end] for name in _RESERVED for end in range(len(name) + 1)}

# A surname in Scandinavia, which differs from a reserved name only in an accent.
_REAL = ("høst", "höst")
_STAND_INS = dict(zip("013457@$!|Il", ["o", "il", *"eastas", *["il"] * 4], strict=True))
_NAMED_LETTER = re.compile(r"(?:LATIN|INDICATOR) .*LETTER (?:SMALL CAPITAL |DOTLESS )?([A-Z])\b")
_BRACKETED = re.compile(r"[(\[{<]([^()\[\]{}<>]*)")


def require_unreserved(name: str) -> None:
    parts = (name, *_BRACKETED.findall(unicodedata.normalize("NFKC", name)))
    if name.lower() not in _REAL and any(map(_spells_reserved, parts)):
        detail = "That name would pass for the computer, the host or a former player. Pick another."
        raise Illegal("name_reserved", detail)


def _spells_reserved(text: str) -> bool:
    """What is not a letter may stand for one, as in "H0st", or for nothing, as in "Host 2"."""
    spelt = {""}
    for character in text:
        longer = {start + it for start in spelt for it in _readings(character)} & _BEGINNINGS
        is_letter = unicodedata.category(character) in ("Lu", "Ll", "Lt", "Lo")
        spelt = longer if is_letter else spelt | longer
    return not spelt.isdisjoint(_RESERVED)


@lru_cache(maxsize=4096)
def _readings(character: str) -> frozenset[str]:
    """The small ASCII letters that a character looks like, in either case."""
    bare = _without_accents(character)
    shapes = {bare}
    if not bare.isascii():
        # Unicode's table takes megabytes, and Turkish and English names have no need of it.
        from confusable_homoglyphs.confusables import confusables_data

        cases = {character, bare, bare.upper(), bare.lower()}
        alike = (it["c"] for case in cases for it in confusables_data.get(case, ()))
        shapes |= set(map(_without_accents, alike))
    names = (unicodedata.name(it, "") for it in shapes if len(it) == 1 and not it.isascii())
    named = {found[1].lower() for name in names if (found := _NAMED_LETTER.search(name))}
    stand_ins = {letter for it in shapes for letter in _STAND_INS.get(it, "")}
    return frozenset({it.lower() for it in shapes if it.isascii()} | named | stand_ins)


def _without_accents(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).replace("ı", "i")
    return "".join(it for it in plain if not unicodedata.combining(it))
