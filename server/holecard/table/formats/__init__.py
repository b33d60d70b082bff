"""What a table plays for. Importing a format's module makes it known to `format_of`."""

from holecard.table.formats import cash, contest
from holecard.table.formats.format import Format, format_of

__all__ = ["Format", "cash", "contest", "format_of"]
