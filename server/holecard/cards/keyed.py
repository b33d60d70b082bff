"""Shuffles that anyone who learns the key can repeat."""

import hmac
from typing import Any

_WORD_BYTES = 4
_WORDS = 1 << 8 * _WORD_BYTES
_WORDS_A_BLOCK = 8


class KeyedShuffler:
    """Fisher-Yates on an HMAC-SHA256 stream of 32-bit words, of which `used` are spent.

    docs/fairness.md promises every byte of this to those who write their own checker.
    """

    __slots__ = ("_block", "key", "used")

    def __init__(self, key: bytes, used: int = 0) -> None:
        self.key, self.used = key, used
        self._block = b""

    def shuffle(self, items: list[Any], /) -> None:
        """Reorder a list in place, going on from where the stream stands."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`, each as likely as the next."""
        # The words past the last whole multiple would favour the low numbers.
        limit = _WORDS - _WORDS % bound
        while (word := self._next_word()) >= limit:
            pass
        return word % bound

    def _next_word(self) -> int:
        block, place = divmod(self.used, _WORDS_A_BLOCK)
        if place == 0 or not self._block:
            self._block = hmac.digest(self.key, block.to_bytes(4), "sha256")
        self.used += 1
        return int.from_bytes(self._block[place * _WORD_BYTES : (place + 1) * _WORD_BYTES])
