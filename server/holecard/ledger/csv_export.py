"""A table's ledger as CSV."""

import csv
import io
import unicodedata
from decimal import Decimal

from holecard.ledger.standings import Standing
from holecard.store.batches import in_batches
from holecard.table.movers import mover_of

_ROWS_A_BATCH = 250
_AMOUNTS = ("bought_in", "cashed_out", "on_table", "net")
_HEADINGS = (
    "name",
    *(f"{amount}_dollars" for amount in _AMOUNTS),
    "rounds",
    "refills",
    "net_cents",
    "player",
    "kind",
)
# What starts a formula or a number. Quotes alone do not stop a spreadsheet from reading either.
_NOT_TEXT = tuple("=+-@'#.($€£0123456789")
# By the decimal sign. A spreadsheet that writes decimal commas expects semicolons between the columns.
SEPARATORS = {"point": ",", "comma": ";"}


class _WithDecimalComma(Decimal):
    """Still a number to the CSV writer, which therefore leaves it unquoted."""

    def __str__(self) -> str:
        return super().__str__().replace(".", ",")


async def ledger_csv(players: list[Standing], decimal: str = "point") -> bytes:
    """One row a player."""
    text, number = io.StringIO(), _WithDecimalComma if decimal == "comma" else Decimal
    writer = csv.writer(text, delimiter=SEPARATORS[decimal], quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADINGS)
    async for batch in in_batches(players, _ROWS_A_BATCH):
        for row in batch:
            amounts = [number(Decimal(getattr(row, amount)).scaleb(-2)) for amount in _AMOUNTS]
            who = _id_as_text(row.player), mover_of(row.player).kind
            writer.writerow([_as_text(row.name), *amounts, row.rounds, row.refills, row.net, *who])
    # Without the byte order mark, Excel reads the names in the machine's own code page.
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    # Some spreadsheets take the full-width signs too.
    is_risky = unicodedata.normalize("NFKC", name).startswith(_NOT_TEXT) or name.upper() in ("TRUE", "FALSE")
    return f"'{name}" if is_risky else name


def _id_as_text(player: str) -> str:
    return f"'{player}" if player.replace("e", "", 1).isdigit() else player
