"""`holecard replay`."""

import json
import sys
from typing import Annotated

import typer

from holecard.blackjack import records
from holecard.cli.shared.failure import fail
from holecard.cli.shared.json_files import read_text, values_in
from holecard.cli.shared.narration import tell_round
from holecard.refusal import Refusal


def replay(
    file: Annotated[
        str, typer.Argument(help="Round records: JSON Lines, an array or one object. - is stdin.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each round.")] = False,
) -> None:
    """Play recorded rounds through the rules, and say how each ends."""
    number = 1
    try:
        for fields in values_in(read_text(file)):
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
