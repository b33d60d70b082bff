"""A key as a backup holds it, and which keys those are."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from holecard.store import keys

EVERY_KEY = b"holecard:"
# Where a restore keeps keys until it has them all.
STAGED = b"holecard:restoring:"

# What only a running worker can use, and sign-in links and claims, which a restore would let work again.
_LEFT_OUT = (
    STAGED,
    *(key.partition("%")[0].encode() for key in (keys.LEASE, keys.OWNED, keys.ODDS, keys.REFUSAL)),
    *(key.partition("%")[0].encode() for key in (keys.LINK, keys.CLAIM, keys.CLAIMS)),
)


class SavedKey(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    """A stored form: see docs/protocol.md. `expires_at` is in milliseconds, or -1 for never."""

    name: bytes
    kind: Literal["string", "list", "set", "hash", "zset"]
    expires_at: int
    items: list[bytes]

    @property
    def is_whole(self) -> bool:
        """Whether it is one of ours, with as many items as its kind can have."""
        count = len(self.items)
        fits = {"string": count == 1, "hash": count % 2 == 0, "zset": count % 2 == 0}.get(self.kind, True)
        return self.name.startswith(EVERY_KEY) and count > 0 and fits


def is_worth_saving(name: bytes) -> bool:
    """Whether a key belongs in a backup."""
    return not name.startswith(_LEFT_OUT) and name not in (keys.LEASES.encode(), keys.SERVER.encode())


def is_a(pattern: str, name: bytes) -> bool:
    """Whether a key is of a kind in `keys`."""
    return name.startswith((pattern % "").encode())


class Contents:
    """How many keys of each kind have been counted. A deleted player keeps an account, without a name."""

    def __init__(self, names: Iterable[bytes] = ()) -> None:
        self.accounts = self.deleted = self.tables = 0
        for name in names:
            self.count(name)

    def count(self, name: bytes) -> None:
        """Count one more key."""
        self.accounts += is_a(keys.PLAYER, name)
        self.deleted += is_a(keys.DELETED, name)
        self.tables += is_a(keys.TABLE, name)

    @property
    def players(self) -> int:
        """Those who have not been deleted."""
        return max(0, self.accounts - self.deleted)
