import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from holecard.protocol.incoming import BadFrame, Looking, Request, read_frame
from holecard.protocol.outgoing import on_the_wire
from holecard.protocol.patch import make_patch
from holecard.protocol.talk import Talk
from holecard.table import Command
from holecard.table.commands import Bet, Sit
from tests.support.strategies import JSON, damaged

GOOD = [
    {"id": "1", "type": "sit", "buy_in": 10_000, "seat": 3},
    {"id": "2", "type": "bet", "round": 1, "amount": 1000},
    {"id": "3", "type": "move", "turn": 4, "move": "hit"},
    {"id": "4", "type": "add_chips", "amount": 100},
    {"id": "5", "type": "leave"},
    {"id": "6", "type": "chat", "text": "Hello"},
    {"id": "7", "type": "configure", "rules": {"decks": 2}, "paused": True},
]


def test_commands_and_requests_are_read_and_unknown_fields_ignored():
    assert read_frame('{"id": "a", "type": "sit", "buy_in": 10000, "mood": "lucky"}') == Sit("a", 10_000)
    assert read_frame(json.dumps(GOOD[1])) == Bet("2", 1, 1000)
    assert read_frame('{"type": "ping"}') is Request.PING


@pytest.mark.parametrize(
    ("text", "command_id", "message"),
    [
        ("hit", None, "Expected a JSON object"),
        ("[]", None, "Expected a JSON object"),
        ("[" * 8000, None, "Expected a JSON object"),
        ('{"type": "leave"}', None, "needs an id"),
        ('{"id": 7, "type": "leave"}', None, "needs an id"),
        (json.dumps({"id": "x" * 65, "type": "leave"}), None, "1 to 64 characters"),
        ('{"id": "a"}', "a", "Unknown message type null"),
        ('{"id": "a", "type": "levae"}', "a", "Did you mean leave"),
        ('{"id": "a", "type": "bet", "round": 1}', "a", "missing required field `amount`"),
        ('{"id": "a", "type": "bet", "round": 1, "amount": 1000.0}', "a", "Expected `int`, got `float`"),
        ('{"id": "a", "type": "bet", "round": 1, "amount": "1000"}', "a", "$.amount"),
        ('{"id": "a", "type": "bet", "round": 1, "amount": true}', "a", "$.amount"),
        ('{"id": "a", "type": "bet", "round": 1, "amount": 1e999}', "a", "$.amount"),
    ],
)
def test_a_bad_frame_is_refused_with_its_id_if_that_can_be_read(text, command_id, message):
    with pytest.raises(BadFrame) as bad:
        read_frame(text)
    assert bad.value.command_id == command_id
    assert message in bad.value.message


@given(st.text() | (JSON | st.sampled_from(GOOD).flatmap(damaged)).map(json.dumps))
def test_any_text_is_either_read_or_refused_in_words_that_can_be_sent(text):
    try:
        assert isinstance(read_frame(text), Command | Talk | Request | Looking)
    except BadFrame as bad:
        assert bad.message.encode()


def test_a_patch_names_only_what_changed():
    old = {"seats": [None, {"cards": ["8S"], "total": 8, "name": "Ann"}]}
    new = {"seats": [None, {"cards": ["8S", "2D"], "total": 10, "name": "Ann"}]}
    assert make_patch(old, new) == [
        {"op": "add", "path": "/seats/1/cards/1", "value": "2D"},
        {"op": "replace", "path": "/seats/1/total", "value": 10},
    ]


@pytest.mark.parametrize("length", [0, 125, 126, 2**16 - 1, 2**16])
def test_a_message_is_framed_as_the_websocket_library_frames_it(length):
    message = b"%" * length
    assert on_the_wire(message) == Frame(Opcode.TEXT, message).serialize(mask=False)
