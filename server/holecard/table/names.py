"""People's own text: names and chat lines. It is trimmed, and otherwise kept whole or refused."""

import unicodedata

from holecard.refusal import Refusal, quoted

LONGEST_NAME = 24
LONGEST_CHAT_LINE = 500

_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}
# Persian and Indic spelling need the joiners, right-to-left text its marks, and flags their tags.
_NEEDED = {"\u200c", "\u200d", "\u200e", "\u200f", *map(chr, range(0xE0020, 0xE0080))}
# Filed as letters or symbols, but drawn as nothing.
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")


def check_name(name: object, what: str = "A name") -> str:
    """Return a name trimmed, or refuse it."""
    return _check_text(name, "bad_name", what, LONGEST_NAME)


def check_chat_line(text: object) -> str:
    """Return a chat line trimmed, or refuse it."""
    return _check_text(text, "bad_chat", "A chat line", LONGEST_CHAT_LINE)


def check_keeps_code_secret(name: str, code: str) -> None:
    """Refuse a name that would show the invite to those who may only watch."""
    if code.upper() in name.upper():
        raise Refusal("bad_name", "A name cannot hold the table's code, since watchers would see it.")


def _check_text(text: object, code: str, what: str, longest: int) -> str:
    allowed = f"{what} must be 1 to {longest} printable characters"
    if not isinstance(text, str):
        raise Refusal(code, f"{allowed}, not {quoted(text)}.")
    text = text.strip()
    if len(text) > longest:
        raise Refusal(code, f"{allowed}; this one has {len(text)}.")
    for character in text:
        if unicodedata.category(character) in _UNPRINTABLE and character not in _NEEDED:
            raise Refusal(code, f"{allowed}; U+{ord(character):04X} is not printable.")
    if not any(map(_is_visible, text)):
        raise Refusal(code, f"{allowed}; this one is blank.")
    return text


def _is_visible(character: str) -> bool:
    return character not in _BLANKS and unicodedata.category(character) not in ("Cf", "Mn", "Me", "Zs")
