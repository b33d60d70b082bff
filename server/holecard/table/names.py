"""Names of players and tables."""

import unicodedata

from holecard.blackjack.refusal import Refusal, quoted

LONGEST_NAME = 24

_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}
# Persian and Indic spelling need the joiners, and emoji need them and the flags' tags.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Filed as letters or symbols, but drawn as nothing.
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")


def check_name(name: object, what: str = "A name") -> str:
    """Return a name trimmed, or refuse it. It is never cut short or otherwise changed."""
    allowed = f"{what} must be 1 to {LONGEST_NAME} printable characters"
    if not isinstance(name, str):
        raise Refusal("bad_name", f"{allowed}, not {quoted(name)}.")
    name = name.strip()
    if len(name) > LONGEST_NAME:
        raise Refusal("bad_name", f"{allowed}; this one has {len(name)}.")
    for character in name:
        if unicodedata.category(character) in _UNPRINTABLE and character not in _JOINERS:
            raise Refusal("bad_name", f"{allowed}; U+{ord(character):04X} is not printable.")
    if not any(map(_is_visible, name)):
        raise Refusal("bad_name", f"{allowed}; this one is blank.")
    return name


def _is_visible(character: str) -> bool:
    return character not in _BLANKS and unicodedata.category(character) not in ("Cf", "Mn", "Me", "Zs")
