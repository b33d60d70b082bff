"""People's own text in a link's preview, told apart and isolated as `names.js` does it on the page."""

import re
import unicodedata
from collections.abc import Sequence

from holecard.results.summary import Named
from holecard.table.movers import AUDIENCE, mover_of

_ID_DIGITS = 12
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\ufe00-\ufe0f\U000e0000-\U000e0fff]"
)


def isolated(text: str) -> str:
    """Keep right-to-left text from turning the sentence around it. Some chat apps draw the marks."""
    is_needed = any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in text)
    return f"\u2068{text}\u2069" if is_needed else text


def label_of(person: Named, everyone: Sequence[Named]) -> str:
    """A name, with `(bot)` for a bot, or a number from their id if another person has the name too."""
    name = isolated(person.name)
    if not (mover := mover_of(person.player)).has_account:
        return name if mover is AUDIENCE else f"{name} ({mover.kind})"
    looks = _folded(person.name)
    others = [
        _number_of(other)
        for other in everyone
        if other.player != person.player and mover_of(other.player) is mover and _folded(other.name) == looks
    ]
    if not others:
        return name
    number, digits = _number_of(person), 2
    while digits < _ID_DIGITS and any(other[-digits:] == number[-digits:] for other in others):
        digits += 1
    return f"{name} #{number[-digits:]}"


def _folded(name: str) -> str:
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFKC", name))
    return " ".join(visible.replace("\u2800", " ").split()).lower()


def _number_of(person: Named) -> str:
    return str(int(person.player[:_ID_DIGITS], 16))
