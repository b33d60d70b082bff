"""How the person at the terminal writes numbers."""

import locale
from contextlib import suppress
from functools import cache


@cache
def decimal_sign() -> str:
    """That of the system's language, or a dot where its locale is not installed."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
    return str(locale.localeconv()["decimal_point"])
