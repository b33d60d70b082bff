"""Reading a JSON file as people have saved it."""

import codecs
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from holecard.cli.shared.failure import fail
from holecard.refusal import Refusal

_BETWEEN_VALUES = re.compile(r"[\s\ufeff]*")


def read_text(file: str) -> str:
    """The text of a file, or of standard input for `-`. It ends the command if there is none to be had."""
    try:
        raw = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    # PowerShell's `>` writes UTF-16.
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        fail(f"Cannot read {file}: byte {error.start} is not {encoding.upper()} text.")


def values_in(text: str) -> Iterator[object]:
    """Each value of JSON Lines, each item of an array, or the one object. Raises `Refusal`."""
    # Unlike msgspec, this decoder says where a value ends, so that one loop reads all three forms.
    decoder, position = json.JSONDecoder(), 0
    while (gap := _BETWEEN_VALUES.match(text, position)) and gap.end() < len(text):
        try:
            value, position = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise Refusal("bad_record", f"Not JSON at {where}: {error.msg}.") from None
        except (RecursionError, ValueError):
            raise Refusal("bad_record", "It is nested too deeply, or a number is too long.") from None
        yield from value if isinstance(value, list) else [value]
