"""A table's finished rounds and retired shoes, which its commits store beside it."""

from collections.abc import AsyncIterator

import msgspec

from holecard.refusal import Refusal
from holecard.store.redis.database import Database
from holecard.table.history import PlayedRound
from holecard.table.proof import Proof, make_proof
from holecard.table.seal import RetiredShoe

# Small, since a worker's commits queue behind each reply.
_ROUNDS_A_READ = 100

decode_round = msgspec.json.Decoder(PlayedRound).decode


class Page(msgspec.Struct):
    """Some entries as stored, oldest first, of those numbered `first` to `last` that are kept."""

    first: int
    last: int
    entries: list[bytes]


async def read_rounds(database: Database, table_id: str, start: int | None, most: int) -> Page:
    """Those of the `most` rounds from `start` on that are kept or, with no `start`, the last."""
    return Page(*await database.run("history", table_id, "rounds", start or 0, most))


async def each_page(
    database: Database, table_id: str, start: int = 1, last: int | None = None
) -> AsyncIterator[list[bytes]]:
    """The rounds that are kept from `start` to `last`, or to the latest as of the first read."""
    bounds = await read_rounds(database, table_id, None, 0)
    last = bounds.last if last is None else last
    for first in range(max(start, bounds.first), last + 1, _ROUNDS_A_READ):
        yield (await read_rounds(database, table_id, first, min(_ROUNDS_A_READ, last + 1 - first))).entries


async def each_round(database: Database, table_id: str, start: int, last: int) -> AsyncIterator[PlayedRound]:
    """The same, decoded."""
    async for page in each_page(database, table_id, start, last):
        for stored in page:
            yield decode_round(stored)


async def read_round(database: Database, table_id: str, number: int) -> PlayedRound:
    """One finished round, or `Refusal`."""
    page = await read_rounds(database, table_id, number, 1)
    if number > page.last:
        raise Refusal("no_such_round", f"Round {number} is not finished.", "round_unfinished", round=number)
    if not page.entries:
        message = f"Round {number} is no longer kept. The oldest is {page.first}."
        raise Refusal("no_such_round", message, "round_not_kept", round=number, oldest=page.first)
    return decode_round(page.entries[0])


async def read_proof(database: Database, table_id: str, number: int) -> Proof:
    """A retired shoe with all its rounds, or `Refusal`."""
    shoes = Page(*await database.run("history", table_id, "shoes", number, 1))
    if number > shoes.last:
        raise Refusal("no_such_shoe", f"Shoe {number} has not retired, so its secret is not out.")
    for stored in shoes.entries:
        retired = msgspec.json.decode(stored, type=RetiredShoe)
        count = retired.last_round - retired.first_round + 1
        rounds = (await read_rounds(database, table_id, retired.first_round, count)).entries
        if len(rounds) == count:
            return make_proof(retired, [decode_round(each) for each in rounds])
    raise Refusal("no_such_shoe", f"Shoe {number} is no longer kept.")
