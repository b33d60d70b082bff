"""`holecard verify`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from holecard.cli.shared.terminal.json_files import values_in
from holecard.cli.shared.terminal.output import fail, printable
from holecard.refusal import Refusal
from holecard.table.shuffle.proof import Proof, check_proof, read_proof


def verify(
    file: Annotated[str, typer.Argument(help="A shoe downloaded from a table. - is stdin.")],
    commitment: Annotated[
        str | None, typer.Option(help="The commitment that you saw before the shoe was dealt.")
    ] = None,
) -> None:
    """Check a retired shoe against its commitment and its rounds."""
    count = 0
    for fields in values_in(file):
        _check(read_proof(fields), commitment)
        count += 1
    if not count:
        fail("There is no shoe in the input.")


def _check(proof: Proof, commitment: str | None) -> None:
    if commitment is not None and commitment.strip().lower() != proof.commitment:
        fail(f"Shoe {proof.shoe} FAILS. Its commitment is {proof.commitment}, not the one that you gave.")
    try:
        check_proof(proof)
    except Refusal as refusal:
        fail(f"Shoe {proof.shoe} FAILS. {refusal}")
    print(*map(printable, _findings(proof, compared=commitment is not None)), sep="\n")


def _findings(proof: Proof, *, compared: bool) -> Iterator[str]:
    cards = sum(len(played.cards) for played in proof.rounds)
    first, last = proof.first_round, proof.last_round
    rounds = f"round {first}" if first == last else f"rounds {first} to {last}"
    yield f"Shoe {proof.shoe} checks out: the {cards} cards of {rounds} came in the committed order."
    if revealed := [part.name for part in proof.parts if part.randomness]:
        yield f"Shuffled with the server's secret and randomness from: {', '.join(revealed)}."
    else:
        yield "No browser had a part in this shoe, so the server shuffled it alone."
    if late := [part.name for part in proof.parts if not part.randomness]:
        yield f"Randomness that did not arrive in time, as when a connection drops: {', '.join(late)}."
    yield f"Commitment: {proof.commitment}"
    if not compared:
        yield "This holds only if that is the commitment shown before the deal. --commitment compares it."
