import msgspec
import pytest

from deste.domain.events import CardPlayed, MoveMade, SeatTaken
from deste.eventlog.codec import Codec
from deste.game_codec import GAME_CODEC


@pytest.mark.parametrize("card", ['"1H"', '"7h"', '"7H "', '""', "7", "null"])
@pytest.mark.parametrize("row", ['["p",0,{}]', '["h",[["AS"],[{}]]]', '["t",0,2,0,[{}]]'])
def test_what_is_no_card_is_refused_wherever_a_card_is_stored(row, card):
    assert GAME_CODEC.decode(row.format('"7H"'))

    with pytest.raises(msgspec.DecodeError):
        GAME_CODEC.decode(row.format(card))


def test_a_move_is_decoded_once_but_no_name_or_long_text_is_kept():
    codec = Codec([CardPlayed, SeatTaken], recurring=(MoveMade,))

    def is_kept(event):
        text = codec.encode(event)
        assert codec.decode(text) == event
        return codec.decode(text) is codec.decode(text)

    assert is_kept(CardPlayed(0, "7H"))
    assert not is_kept(SeatTaken(0, "Ada"))
    assert not is_kept(CardPlayed(0, "7H", engine="x" * 100))
