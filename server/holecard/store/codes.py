"""Random codes that people read out and type."""

import secrets

import msgspec

# Without 0, O, 1, I and L, which people misread to each other.
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6
WATCH_CODE_LENGTH = 8


class Codes(msgspec.Struct, frozen=True):
    """A table's invite, and the code that only watches."""

    code: str
    watch_code: str


def random_code(length: int = CODE_LENGTH) -> str:
    """Capital letters and digits, from a cryptographic source."""
    return "".join(secrets.choice(_LETTERS) for _ in range(length))
