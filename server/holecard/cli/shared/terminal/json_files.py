"""Reading a JSON file as people have saved it, one value at a time."""

import codecs
import json
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from holecard.cli.shared.terminal.output import fail
from holecard.refusal import Refusal

# The full history of a party of a hundred is about 50 MB, and the longest shoe of a thousand about 20 MB.
LARGEST_FILE = 256 * 10**6
LARGEST_VALUE = 32 * 10**6

_WINDOW_STEP = 10**6
# So that a word which the window cuts short lies beyond the limit, and is not taken for misspelt.
_SLACK = 16
_NEXT_CHARACTER = re.compile(r"[^\s\ufeff]|\Z")


def values_in(file: str) -> Iterator[object]:
    """Each value of JSON Lines, each item of an array, or the one object. `-` is standard input.

    It ends the command if there is no text to be had, and raises `Refusal` at what is not JSON.
    """
    text = _JsonText(_read_text(file))
    while not text.take(""):
        if not text.take("["):
            yield text.value()
        elif not text.take("]"):
            yield text.value()
            while not text.take("]"):
                if not text.take(","):
                    raise text.fault("Expecting ',' delimiter")
                yield text.value()


def _read_text(file: str) -> str:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            raw = source.read(LARGEST_FILE + 1)
        if len(raw) > LARGEST_FILE:
            name, megabytes = "The input" if file == "-" else file, LARGEST_FILE // 10**6
            fail(f"{name} is over the limit of {megabytes} MB. Split it, and give one part at a time.")
        # PowerShell's `>` writes UTF-16.
        encoding = "UTF-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "UTF-8"
        return raw.decode(encoding)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except UnicodeDecodeError as error:
        fail(f"Cannot read {file}: byte {error.start} is not {encoding} text.")


class _JsonText:
    """A place in a long text. The decoder sees only a window of it, since decoded JSON is 30 times larger."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0
        self._window, self._window_at = "", -_WINDOW_STEP
        # Unlike msgspec, this decoder says where a value ends.
        self._decode = json.JSONDecoder().raw_decode

    def take(self, character: str) -> bool:
        """Move past white space, and past a character if it is next. `""` stands for the end."""
        found = next(_NEXT_CHARACTER.finditer(self._text, self._at))
        self._at = found.end() if found[0] == character else found.start()
        return found[0] == character

    def value(self) -> object:
        """Move past the value that is next."""
        self.take("")
        if self._at >= self._window_at + _WINDOW_STEP:
            self._window_at = self._at
            self._window = self._text[self._at : self._at + _WINDOW_STEP + LARGEST_VALUE + _SLACK]
        start = self._at - self._window_at
        try:
            value, end = self._decode(self._window, start)
        except json.JSONDecodeError as error:
            # The decoder places a string that never ends at its beginning.
            _check_length((len(self._window) if error.msg.startswith("Unterminated") else error.pos) - start)
            self._at += error.pos - start
            raise self.fault(error.msg) from None
        except (RecursionError, ValueError):
            raise Refusal("bad_record", "It is nested too deeply, or a number is too long.") from None
        _check_length(end - start)
        self._at += end - start
        return value

    def fault(self, cause: str) -> Refusal:
        """The refusal of what is at this place."""
        place = json.JSONDecodeError(cause, self._text, self._at)
        return Refusal("bad_record", f"Not JSON at line {place.lineno}, column {place.colno}: {cause}.")


def _check_length(length: int) -> None:
    if length > LARGEST_VALUE:
        megabytes = LARGEST_VALUE // 10**6
        raise Refusal("bad_record", f"It is over the limit of {megabytes} MB for one round or shoe.")
