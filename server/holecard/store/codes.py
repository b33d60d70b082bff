"""Random codes that people read out and type."""

import re
import secrets

import msgspec

from holecard.typed_text import in_plain_characters

# Without 0, O, 1, I and L, which people misread to each other.
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6
WATCH_CODE_LENGTH = 8
# Cyrillic and Greek capitals that look the same as ours.
_LOOKALIKES = str.maketrans("АВСЕНКМРТХУΑΒΕΖΗΚΜΝΡΤΥΧ", "ABCEHKMPTXYABEZHKMNPTYX")


class Codes(msgspec.Struct, frozen=True):
    """A table's invite, and the code that only watches."""

    code: str
    watch_code: str


def random_code(length: int = CODE_LENGTH) -> str:
    """Capital letters and digits, from a cryptographic source."""
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def as_code_letters(typed: str) -> str:
    """Text in the capitals and digits that codes are made of, whichever keyboard it came from."""
    return in_plain_characters(typed).upper().translate(_LOOKALIKES)


def code_in_link(segment: str) -> str | None:
    """The code at the start of the last part of a link, to which chat apps add punctuation and words."""
    found = re.match(r"\s*([A-Z0-9]+)", as_code_letters(segment[:100]))
    return found[1] if found and len(found[1]) in (CODE_LENGTH, WATCH_CODE_LENGTH) else None
