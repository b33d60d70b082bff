"""Frames from a client."""

from enum import Enum
from typing import Any, get_args

import msgspec

from holecard.protocol.talk import Talk
from holecard.refusal import Refusal, refuse_unknown
from holecard.table import Command

LONGEST_ID = 64
LONGEST_MESSAGE = 16 * 1024
DEEPEST_NESTING = 8


class Request(Enum):
    """The frames that change nothing, and so need no id."""

    SYNC = "sync"
    PING = "ping"


class Looking(Enum):
    """A ping that also says whose odds the socket wants from now on."""

    ALL = "all"
    MINE = "mine"
    NONE = "none"


# With the hook, a number too large is one bad field, and the id beside it can still be read.
_decoder = msgspec.json.Decoder(float_hook=float)
_TOO_DEEP = f"Expected a JSON object nested at most {DEEPEST_NESTING} deep."
_REQUESTS = {request.value: request for request in Request}
_COMMANDS = {kind.__struct_config__.tag: kind for kind in get_args(Command | Talk)}
_TYPES = {**_COMMANDS, **_REQUESTS}


class BadFrame(Refusal):
    """A frame that makes no sense, with its `id` if that could be read."""

    def __init__(self, message: str, command_id: str | None = None) -> None:
        super().__init__("bad_message", message)
        self.command_id = command_id


def read_object(text: str | bytes) -> dict[str, Any]:
    """Decode one JSON object, or raise `BadFrame`."""
    try:
        fields = _decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadFrame(f"Expected a JSON object: {error}.") from None
    except RecursionError:
        raise BadFrame(_TOO_DEEP) from None
    if not isinstance(fields, dict):
        raise BadFrame("Expected a JSON object, in braces.")
    brackets = text.count("{") + text.count("[") if isinstance(text, str) else len(text)
    if brackets > DEEPEST_NESTING and not _is_nested_within(fields, DEEPEST_NESTING):
        raise BadFrame(_TOO_DEEP, _id_of(fields))
    return fields


def _is_nested_within(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_is_nested_within(each, levels - 1) for each in inner)


def _id_of(fields: dict[str, Any]) -> str | None:
    return given if isinstance(given := fields.get("id"), str) else None


def read_frame(text: str) -> Command | Talk | Request | Looking:
    """Decode a client's frame, or raise `BadFrame`. Whether a command is allowed is up to the table."""
    fields = read_object(text)
    kind, command_id = fields.get("type"), _id_of(fields)
    try:
        refuse_unknown("bad_message", "message type", [kind], _TYPES)
        if kind == Request.PING.value and "odds" in fields:
            refuse_unknown(
                "bad_message", "choice of odds", [fields["odds"]], [each.value for each in Looking]
            )
            return Looking(fields["odds"])
    except Refusal as refusal:
        raise BadFrame(refusal.message, command_id) from None
    if kind in _REQUESTS:
        return _REQUESTS[kind]
    if command_id is None or not 1 <= len(command_id) <= LONGEST_ID:
        raise BadFrame(f"A command needs an id: a string of 1 to {LONGEST_ID} characters.", None)
    try:
        command: Command | Talk = msgspec.convert(fields, _COMMANDS[kind])
    except msgspec.ValidationError as error:
        raise BadFrame(f"Bad {kind} command: {error}.", command_id) from None
    return command
