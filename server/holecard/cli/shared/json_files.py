"""Reading a JSON file as people have saved it, one value at a time."""

import codecs
import json
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from holecard.cli.shared.failure import fail
from holecard.refusal import Refusal

# The full history of a party of a hundred is about 50 MB, and its longest shoe about 1 MB.
LARGEST_FILE = 256 * 10**6
LARGEST_VALUE = 16 * 10**6

_BLOCK = 4 * 10**6
# So that a word which the window cuts short lies beyond the limit, and is not taken for misspelt.
_SLACK = 16
_BETWEEN_VALUES = re.compile(r"[\s\ufeff]*")
_WITHIN_AN_ARRAY = re.compile(r"[ \t\r\n]*")


def values_in(file: str) -> Iterator[object]:
    """Each value of JSON Lines, each item of an array, or the one object. `-` is standard input.

    It ends the command if there is no text to be had, and raises `Refusal` at what is not JSON.
    """
    text = _Window(_blocks_of_text(file))
    while text.next_after(_BETWEEN_VALUES):
        if not text.take("["):
            yield text.value()
            continue
        is_first = True
        while text.next_after(_WITHIN_AN_ARRAY) != "]":
            if not (is_first or text.take(",")):
                raise text.fault("Expecting ',' delimiter")
            text.next_after(_WITHIN_AN_ARRAY)
            yield text.value()
            is_first = False
        text.take("]")


def _blocks_of_text(file: str) -> Iterator[str]:
    # All the bytes first, so that a pipe that is too long is refused at once too. As text they could take
    # four times the room, and decoded thirty times.
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            raw = source.read(LARGEST_FILE + 1)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    if len(raw) > LARGEST_FILE:
        name = "The input" if file == "-" else file
        fail(
            f"{name} is over the limit of {LARGEST_FILE // 10**6} MB. Split it, and give one part at a time."
        )
    # PowerShell's `>` writes UTF-16.
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    decoder = codecs.getincrementaldecoder(encoding)()
    for start in range(0, len(raw), _BLOCK):
        end = min(start + _BLOCK, len(raw))
        try:
            yield decoder.decode(raw[start:end], final=end == len(raw))
        except UnicodeDecodeError as error:
            place = end - len(error.object) + error.start
            fail(f"Cannot read {file}: byte {place} is not {encoding.upper()} text.")


class _Window:
    """A place in a long text, with more than the largest value's worth after it, or all that is left."""

    def __init__(self, blocks: Iterator[str]) -> None:
        self._blocks, self._text, self._at = blocks, "", 0
        # Where `_text` begins, from 0.
        self._line = self._column = 0
        # Unlike msgspec, this decoder says where a value ends.
        self._decode = json.JSONDecoder().raw_decode

    def next_after(self, gap: re.Pattern[str]) -> str:
        """Move past a gap, and say which character is next, if any."""
        while True:
            self._read_ahead()
            skipped = gap.match(self._text, self._at)
            if not (skipped and skipped.end() > self._at):
                return self._text[self._at : self._at + 1]
            self._at = skipped.end()

    def take(self, character: str) -> bool:
        """Move past a character, if it is next."""
        is_next = self._text.startswith(character, self._at)
        self._at += is_next
        return is_next

    def value(self) -> object:
        """Move past the value that is next."""
        start = self._at
        try:
            value, self._at = self._decode(self._text, start)
        except json.JSONDecodeError as error:
            # The decoder places a string that never ends at its beginning.
            reached = len(self._text) if error.msg.startswith("Unterminated") else error.pos
            self._check_length(reached - start)
            self._at = error.pos
            raise self.fault(error.msg) from None
        except (RecursionError, ValueError):
            raise Refusal("bad_record", "It is nested too deeply, or a number is too long.") from None
        self._check_length(self._at - start)
        return value

    def fault(self, cause: str) -> Refusal:
        """The refusal of what is at this place."""
        line, column = self._place()
        return Refusal("bad_record", f"Not JSON at line {line + 1}, column {column + 1}: {cause}.")

    def _check_length(self, length: int) -> None:
        if length > LARGEST_VALUE:
            message = f"It is over the limit of {LARGEST_VALUE // 10**6} MB for one round or shoe."
            raise Refusal("bad_record", message) from None

    def _place(self) -> tuple[int, int]:
        if (line_end := self._text.rfind("\n", 0, self._at)) < 0:
            return self._line, self._column + self._at
        return self._line + self._text.count("\n", 0, self._at), self._at - line_end - 1

    def _read_ahead(self) -> None:
        while len(self._text) - self._at < LARGEST_VALUE + _SLACK:
            if (block := next(self._blocks, None)) is None:
                return
            self._line, self._column = self._place()
            self._text, self._at = self._text[self._at :] + block, 0
