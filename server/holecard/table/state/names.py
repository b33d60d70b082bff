"""People's own text: names and chat lines. What a paste drags along is cleaned off, and no more."""

import re
import unicodedata

from holecard.refusal import Refusal, quoted

LONGEST_NAME = 24
LONGEST_CHAT_LINE = 500
HIDDEN_NAME = "(name hidden)"
DELETED_NAME = "(deleted)"
AUDIENCE_NAME = "(audience)"

_BREAKS = re.compile(r" *[\t\n\v\f\r\x85\u2028\u2029]\s*")
# Persian and Indic spelling need the joiners, right-to-left text its marks, and flags their tags.
_NEEDED = {"\u200c", "\u200d", "\u200e", "\u200f", *map(chr, range(0xE0020, 0xE0080))}
# Unicode sets these aside as invisible, though they have no character yet.
_RESERVED = re.compile("[\u2065\ufff0-\ufff8\U000e0000-\U000e001f\U000e0080-\U000e00ff\U000e01f0-\U000e0fff]")
# Filed as letters or symbols, but drawn as nothing.
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")


def check_name(name: object, what: str = "A name") -> str:
    """Return a name cleaned, or refuse it."""
    return _check_text(name, "bad_name", what, LONGEST_NAME, field="name")


def check_player_name(name: object) -> str:
    """Like `check_name`, and refuse what would pass for the audience, or for a name hidden or deleted."""
    cleaned = check_name(name)
    if _as_seen(cleaned) in map(_as_seen, (HIDDEN_NAME, DELETED_NAME, AUDIENCE_NAME)):
        message = f"{quoted(cleaned)} is what Holecard shows in place of a name. Choose another."
        raise Refusal("bad_name", message, "name_is_reserved", field="name")
    return cleaned


def check_chat_line(text: object) -> str:
    """Return a chat line cleaned, or refuse it."""
    return _check_text(text, "bad_chat", "A chat line", LONGEST_CHAT_LINE, field="chat")


def holds_code(name: str, code: str) -> bool:
    """Whether someone who sees a name could read a code in it."""
    return code.upper() in (name.upper() if name.isascii() else _as_seen(name))


def check_keeps_code_secret(name: str, code: str) -> None:
    """Refuse a name that would show the invite to those who may only watch."""
    if holds_code(name, code):
        message = "A name cannot hold the table's code, since watchers would see it."
        raise Refusal("bad_name", message, "name_holds_code", field="name")


def _as_seen(name: str) -> str:
    return "".join(filter(_is_visible, unicodedata.normalize("NFKC", name))).upper()


def _check_text(text: object, code: str, what: str, longest: int, field: str) -> str:
    allowed = f"{what} must be 1 to {longest} printable characters"
    if not isinstance(text, str):
        raise Refusal(code, f"{allowed}, not {quoted(text)}.", "text_blank", field=field)
    text = unicodedata.normalize("NFC", "".join(filter(_is_wanted, _BREAKS.sub(" ", text)))).strip()
    if len(text) > longest:
        message = f"{allowed}; this one has {len(text)}."
        raise Refusal(code, message, "text_too_long", field=field, longest=longest, length=len(text))
    for character in text:
        if unicodedata.category(character) in ("Cc", "Cs"):
            message = f"{allowed}; U+{ord(character):04X} is not printable."
            raise Refusal(code, message, "text_unprintable", field=field)
    if not any(map(_is_visible, text)):
        raise Refusal(code, f"{allowed}; this one is blank.", "text_blank", field=field)
    return text


def _is_wanted(character: str) -> bool:
    is_stray = unicodedata.category(character) in ("Cf", "Co") or _RESERVED.match(character)
    return character in _NEEDED or not is_stray


def _is_visible(character: str) -> bool:
    return character not in _BLANKS and unicodedata.category(character) not in ("Cf", "Mn", "Me", "Zs")
