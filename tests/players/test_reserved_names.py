import pytest

from deste.errors import Illegal
from deste.players.names import normalize_name
from deste.players.reserved_names import require_unreserved
from deste.stored_names import FORMER_PLAYER
from tests.support.api import ok, refusal

POSING = [
    *("Computer", "the COMPUTER", "C o m p u t e r", "c.o.m.p.u.t.e.r", "Computer 2", "Cornputer"),
    *("Computer (Expert)", "Hard computer", "bot:easy", "C0mput3r", "Cómputer", "Computer 🤖"),
    *("Bilgisayar", "BİLGİSAYAR", "BILGISAYAR", "bılgısayar", "BiIgisayar", "Bilgisayar (Usta)"),
    *("Host", "The Host", "H0$7", "Ada (host)", "[Admin] Ada", "Deste admin", "Moderatör"),
    *("Masa sahibi", "MASA SAHİBİ", "Ev sahibi", "Sunucu", "Yönetici", "YONETICI"),
    *(FORMER_PLAYER, "Former Player", "a_former_p1ayer", "Eski bir oyuncu", "ESKİ OYUNCU"),
    "Com\u200dputer",
    "\u0421\u043em\u0440ut\u0435r",  # Cyrillic
    "\u041d\u041e\u0405\u0422",
    "\u043d\u043e\u0455\u0442",
    "\u0397\u039fS\u03a4",  # Greek
    "\uff28\uff4f\uff53\uff54",  # Full width
    "\U0001d407\U0001d428\U0001d42c\U0001d42d",  # Bold
    "\u029c\u1d0f\ua731\u1d1b",  # Small capitals
    "\U0001f177\U0001f17e\U0001f182\U0001f183",  # In squares
    "\u24bd\u24de\u24e2\u24e3",  # In circles
]
REAL = [
    *("Ayşe", "Işık", "İlkay", "Bilgi", "Bilgin", "Bilge Sayar", "Server", "Deste", "Destegül"),
    *("Botan", "Bot", "Example bot", "Usta", "Ali Usta", "Orta", "Sahibe", "Eskici", "Sunay"),
    *("Anna Host", "Høst", "Höst", "Horst", "Holst", "Hosta", "Hoss", "Theo", "Ada", "Adam", "A"),
    *("Armin", "Admir", "Amin", "Edmin", "Gary Player", "Hardy", "Ai", "Ada (Mum)", "42", "Gül 10"),
    *("Костя", "Наташа", "Χρήστος", "محمد", "דוד", "明", "민준", "Nguyễn", "O'Hostin"),
]


def is_refused(name):
    try:
        require_unreserved(normalize_name(name))
    except Illegal:
        return True
    return False


def test_names_that_pose_are_refused():
    assert [name for name in POSING if not is_refused(name)] == []


def test_real_names_are_not():
    assert [name for name in REAL if is_refused(name)] == []


@pytest.mark.parametrize("name", ["Computer", "masa\u00a0SAHİBİ"])
def test_the_api_refuses_one_and_keeps_the_old_name(api, name):
    me = api.player("Ada")

    assert refusal(api.client().post("/players", json={"name": name})) == (422, "name_reserved")
    assert refusal(me.http.patch("/me", json={"name": name})) == (422, "name_reserved")
    assert ok(me.http.get("/me"))["name"] == "Ada"
