"""A table's finished rounds and retired shoes, which its commits append to lists beside it.

Kept apart from the table, they add nothing to the cost of a commit as they grow.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Literal, TypeVar

import msgspec

from holecard.refusal import Refusal
from holecard.store.commits.rollbacks import read_epoch
from holecard.store.errors import skipping_damage
from holecard.store.redis.database import Database
from holecard.table.shuffle.proof import make_proof
from holecard.table.state.played_round import PlayedRound
from holecard.table.state.shoe_seed import RetiredShoe

# Small, since a worker's commits queue behind each reply.
_BYTES_A_READ = 128 * 1024

Round = TypeVar("Round")
HistoryKind = Literal["rounds", "shoes"]

decode_round = msgspec.json.Decoder(PlayedRound).decode


class Stretch(msgspec.Struct):
    """Some rounds or shoes as stored, with their `numbers`. The table keeps those from `first` to `last`."""

    first: int
    last: int
    numbers: range
    entries: list[bytes]


class KeptRounds(msgspec.Struct):
    """The rounds that are kept. Under another `epoch`, a number may be that of another round."""

    first: int
    last: int
    epoch: int


async def read_kept(database: Database, table_id: str) -> KeptRounds:
    """Which of a table's rounds can be read."""
    epoch, kept = await asyncio.gather(read_epoch(database), read_stretch(database, table_id, range(1)))
    return KeptRounds(kept.first, kept.last, epoch)


async def read_stretch(
    database: Database,
    table_id: str,
    numbers: range,
    enough_bytes: int = _BYTES_A_READ,
    kind: HistoryKind = "rounds",
) -> Stretch:
    """The first few that are kept of some rounds or shoes, whose numbers go up or down by one."""
    first, last, start, entries = await database.run(
        "read_history", table_id, kind, numbers[0], numbers[-1], enough_bytes
    )
    return Stretch(first, last, range(start, start + len(entries) * numbers.step, numbers.step), entries)


async def each_page(database: Database, table_id: str, start: int, last: int) -> AsyncIterator[list[bytes]]:
    """The rounds that are kept from `start` to `last`."""
    wanted = range(start, last + 1)
    while wanted and (stretch := await read_stretch(database, table_id, wanted)).entries:
        yield stretch.entries
        wanted = range(stretch.numbers.stop, last + 1)


def readable_rounds(
    database: Database, table_id: str, entries: list[bytes], decode: Callable[[bytes], Round]
) -> list[Round]:
    """These stored rounds, decoded, without any that is damaged."""
    rounds = []
    for stored in entries:
        with skipping_damage(f"A round of table {table_id}", database.on_damage):
            rounds.append(decode(stored))
    return rounds


async def read_round(database: Database, table_id: str, number: int) -> PlayedRound:
    """One finished round, or `Refusal`."""
    page = await read_stretch(database, table_id, range(number, number + 1))
    if number > page.last:
        raise Refusal("no_such_round", f"Round {number} is not finished.", "round_unfinished", round=number)
    if not page.entries:
        message = f"Round {number} is no longer kept. The oldest is {page.first}."
        raise Refusal("no_such_round", message, "round_not_kept", round=number, oldest=page.first)
    return decode_round(page.entries[0])


async def read_proof(
    database: Database, table_id: str, number: int, decode: Callable[[bytes], object] = msgspec.Raw
) -> dict[str, object]:
    """The fields of a retired shoe's `Proof`, with its rounds as `decode` gives them, or `Refusal`."""
    shoes = await read_stretch(database, table_id, range(number, number + 1), kind="shoes")
    if number > shoes.last:
        raise Refusal("no_such_shoe", f"Shoe {number} has not retired, so its secret is not out.")
    for stored in shoes.entries:
        retired = msgspec.json.decode(stored, type=RetiredShoe)
        pages = each_page(database, table_id, retired.first_round, retired.last_round)
        rounds = [decode(each) async for page in pages for each in page]
        if len(rounds) == retired.last_round - retired.first_round + 1:
            return msgspec.structs.asdict(make_proof(retired, [])) | {"rounds": rounds}
    raise Refusal("no_such_shoe", f"Shoe {number} is no longer kept.")
