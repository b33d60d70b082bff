"""`holecard replay`."""

import codecs
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from holecard.blackjack import Refusal, records
from holecard.cli.failure import fail
from holecard.cli.telling import tell_round

_BETWEEN_VALUES = re.compile(r"[\s\ufeff]*")


def replay(
    file: Annotated[
        str, typer.Argument(help="Round records: JSON Lines, an array or one object. - is stdin.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each round.")] = False,
) -> None:
    """Play recorded rounds through the rules, and say how each ends."""
    number = 1
    try:
        for fields in _records_in(_read_text(file)):
            game = records.replay(records.read_record(fields))
            if as_json:
                print(json.dumps(records.round_result(game)))
            else:
                print(f"Round {number}", *(f"  {line}" for line in tell_round(game)), sep="\n")
            number += 1
    except Refusal as refusal:
        fail(f"Round {number}: {refusal}")
    if number == 1:
        print("holecard: There are no rounds in the input.", file=sys.stderr)


def _read_text(file: str) -> str:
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


def _records_in(text: str) -> Iterator[object]:
    # Unlike msgspec, this decoder says where a value ends, so that one loop reads all three forms.
    decoder, position = json.JSONDecoder(), 0
    while (gap := _BETWEEN_VALUES.match(text, position)) and gap.end() < len(text):
        try:
            value, position = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise Refusal("bad_record", f"Not JSON at {where}: {error.msg}.") from None
        except (RecursionError, ValueError):
            raise Refusal(
                "bad_record", "Not a round record: it is nested too deeply, or a number is too long."
            ) from None
        yield from value if isinstance(value, list) else [value]
