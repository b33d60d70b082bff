"""Frames from the server."""

from typing import Annotated, Any, Literal

import msgspec

from holecard.blackjack.game_events import Event, GameEvent, MoveName
from holecard.odds.advice import Reason
from holecard.protocol.patch import Patch
from holecard.refusal import Refusal
from holecard.table.state.avatar import Avatar
from holecard.table.state.events import TableEvent
from holecard.table.view.shapes import TableView


def on_the_wire(message: bytes) -> bytes:
    """A message as a websocket text frame. A server's frames are not masked, so one serves every socket."""
    # RFC 6455, 5.2. The library's `Frame` takes six times as long, twice for each command.
    if (length := len(message)) < 126:
        return b"\x81%c%b" % (length, message)
    marker, size = (126, 2) if length < 2**16 else (127, 8)
    return b"\x81%c%b%b" % (marker, length.to_bytes(size), message)


class _Frame(msgspec.Struct, tag_field="type"):
    def encode(self) -> bytes:
        """The frame as UTF-8 JSON."""
        return msgspec.json.encode(self)


class Snapshot(_Frame, tag="snapshot"):
    """The whole state, replacing whatever the client holds."""

    seq: int
    now: int
    state: Annotated[msgspec.Raw, msgspec.Meta(extra={"sent_as": TableView})]


class Diff(_Frame, tag="diff"):
    """What turns state `seq - 1` into state `seq`, and what happened on the way."""

    seq: int
    patch: Patch
    events: list[Annotated[Event, msgspec.Meta(extra={"sent_as": GameEvent | TableEvent})]]


class Me(_Frame, tag="me"):
    """The viewer's own player."""

    player: dict[str, Any]


class Ack(_Frame, tag="ack"):
    """The command is stored, as of `seq`."""

    id: str
    seq: int


class VoteAck(_Frame, tag="ack"):
    """The vote is counted. It is not stored, so there is no `seq`."""

    id: str


class Error(_Frame, tag="error"):
    """The command changed nothing or, with the code `unavailable`, is not known to have."""

    id: str | None
    code: str
    message: str
    key: str = ""
    params: dict[str, str | int] = {}

    @classmethod
    def of(cls, command_id: str | None, refusal: Refusal) -> "Error":
        """The frame that tells a refusal."""
        return cls(command_id, refusal.code, refusal.message, refusal.key, refusal.params)


class Busy(_Frame, tag="busy"):
    """A command is waiting at a busy server. Its answer will follow."""

    # Not `id`, by which clients know an answer.
    command: str


class Pong(_Frame, tag="pong"):
    """The server's clock, and the newest state that it has sent."""

    now: int
    seq: int


class Status(_Frame, tag="status"):
    """Whether the server can reach its store. While it cannot, play is on hold."""

    available: bool


class Watchers(_Frame, tag="watchers"):
    """How many are at the table without a seat."""

    count: int


ClubPart = Literal["claims", "next_night", "season"]


class ClubChanged(_Frame, tag="club"):
    """Something that is kept beside the table has `changed`, and can be read again."""

    changed: ClubPart


class Reaction(_Frame, tag="reaction", omit_defaults=True):
    """Someone's emoji."""

    player: str
    emoji: str
    avatar: Avatar | None = None


class Reactions(_Frame, tag="reactions"):
    """How often each emoji has come from the watchers since the last such frame."""

    counts: dict[str, int]


class Odds(_Frame, tag="odds"):
    """A seat's decision `turn`, with `remaining` cards in the shoe. Without `values`, it has no odds."""

    seat: int
    turn: int
    remaining: int
    values: dict[MoveName, float] = {}
    best: MoveName | None = None
    win: float | None = None
    dealer_bust: float | None = None
    # Why `best` is best, and the move that is nearly as good, if one is.
    reason: Annotated[str, msgspec.Meta(extra={"sent_as": Reason})] | None = None
    also: MoveName | None = None


class Said(_Frame, tag="chat"):
    """A new chat line."""

    number: int
    player: str
    name: str
    text: str
    at: int
    avatar: Avatar | None = None


class ChatHistory(_Frame, tag="chat_history"):
    """The recent lines, replacing those that the client holds."""

    lines: list[dict[str, Any]]
