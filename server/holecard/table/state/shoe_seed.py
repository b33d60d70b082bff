"""What a shoe's order comes from: the server's secret, and the players' randomness."""

from __future__ import annotations

import hashlib
import hmac
from collections.abc import Iterable
from random import Random
from typing import Annotated

import msgspec

from holecard.cards import KeyedShuffler, Shoe

# 32 bytes.
Hex = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]


def hash_of(value: Hex) -> Hex:
    """The SHA-256 of the bytes that the digits spell."""
    return hashlib.sha256(bytes.fromhex(value)).hexdigest()


class Part(msgspec.Struct, frozen=True):
    """One player's part in a shoe: the hash that they pledged and, once revealed, what is behind it."""

    player: str
    name: str
    pledge: Hex
    randomness: Hex | None = None


class ShoeSeed(msgspec.Struct, frozen=True):
    """What shoe `number` is shuffled from. Until the shoe retires, viewers get only hashes."""

    number: int
    secret: Hex
    parts: tuple[Part, ...] = ()
    # The list of parts takes no more pledges once `fixed`, which is at `fix_at` at the latest.
    fixed: bool = False
    fix_at: int | None = None
    first_round: int = 0

    @classmethod
    def draw(cls, number: int, random: Random) -> ShoeSeed:
        """A seed with a fresh secret and no parts yet."""
        return cls(number, random.randbytes(32).hex())


class RetiredShoe(msgspec.Struct, frozen=True):
    """A shoe that deals no more, and so has nothing left to hide."""

    shoe: int
    decks: Annotated[int, msgspec.Meta(ge=1, le=8)]
    first_round: int
    last_round: int
    commitment: Hex
    secret: Hex
    parts: tuple[Part, ...]


def shuffled_shoe(decks: int, secret: Hex, parts: Iterable[Part]) -> Shoe:
    """The one shoe that this seed gives. If it runs out, its discards go on with the same stream."""
    revealed = bytes.fromhex("".join(part.randomness or "" for part in parts))
    return Shoe(decks, random=KeyedShuffler(hmac.digest(bytes.fromhex(secret), revealed, "sha256")))
