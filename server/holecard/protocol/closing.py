"""Why the server closes a socket."""

from enum import Enum


class Closing(Enum):
    """A close code and its reason. Clients stop at 4404, and may retry after any other."""

    NO_SUCH_TABLE = 4404, "No table has this code."
    INVITE_REPLACED = 4404, "The host has replaced this invite."
    TABLE_CLOSED = 4404, "This table has been closed."
    SIGNED_OUT = 4401, "This device has been signed out."
    PLAYER_DELETED = 4410, "This player has been deleted."
    TOO_MANY = 4429, "Too many sockets or wrong codes from this address."
    TOO_SLOW = 4408, "This viewer has fallen too far behind."
    BUSY = 4503, "The server is busy with hands in play."
    BROKEN = 1011, "The server cannot read this table or your account. Its log says why."
    NEWER_FORMAT = 1011, "A later Holecard has saved this table."
    RESTARTING = 1012, "The server is restarting."
    UNAVAILABLE = 1013, "The server cannot reach its store."

    def __init__(self, code: int, reason: str) -> None:
        self.code = code
        self.reason = reason
