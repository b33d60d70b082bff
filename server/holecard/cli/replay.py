"""`holecard replay`."""

import json
import sys
from typing import Annotated

import msgspec
import typer

from holecard.blackjack import records
from holecard.cli.shared.game.narration import tell_round
from holecard.cli.shared.terminal.json_files import values_in
from holecard.cli.shared.terminal.output import fail, printable
from holecard.refusal import Refusal


def replay(
    file: Annotated[
        str, typer.Argument(help="Round records: JSON Lines, an array or one object. - is stdin.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each round.")] = False,
) -> None:
    """Play recorded rounds through the rules, and say how each ends."""
    number, count = 1, 0
    try:
        for fields in values_in(file):
            labels = _labels_of(fields)
            number = labels.round or number
            game = records.replay(records.read_record(fields))
            if as_json:
                print(json.dumps(records.round_result(game)))
            else:
                names = {seat.seat: printable(seat.name) for seat in labels.seats if seat.name}
                print(f"Round {number}", *(f"  {line}" for line in tell_round(game, names)), sep="\n")
            number, count = number + 1, count + 1
    except Refusal as refusal:
        fail(f"Round {number}: {refusal}")
    if not count:
        # Not among the JSON, where a program would take it for a round.
        print("There are no rounds in the input.", file=sys.stderr if as_json else sys.stdout)


class _NamedSeat(msgspec.Struct):
    seat: int
    name: str = ""


class _Labels(msgspec.Struct):
    """What a table's own download adds to a record."""

    round: int = 0
    seats: list[_NamedSeat] = []


def _labels_of(fields: object) -> _Labels:
    try:
        return msgspec.convert(fields, _Labels)
    except msgspec.ValidationError:
        return _Labels()
