"""Cents, as people write and read them."""

import re

from holecard.refusal import Refusal, quoted

DOLLAR = 100

_TYPED_AMOUNT = re.compile(r"\$?\s*(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.(\d{1,2}))?")


def dollars(cents: int) -> str:
    """`$1,000`, or `$22.50` where there are cents."""
    whole, part = divmod(abs(cents), DOLLAR)
    return f"{'-' if cents < 0 else ''}${whole:,}" + (f".{part:02}" if part else "")


def signed_dollars(cents: int) -> str:
    """A gain or a loss: `+$15`, `-$10` or `$0`."""
    return ("+" if cents > 0 else "") + dollars(cents)


def parse_dollars(text: str) -> int:
    """The cents in an amount typed as `25`, `$25`, `1,000` or `7.50`."""
    match = _TYPED_AMOUNT.fullmatch(text.strip())
    if not match:
        raise Refusal("bad_amount", f"{quoted(text.strip())} is not an amount such as 25 or $1,000.")
    return int(match[1].replace(",", "")) * DOLLAR + int((match[2] or "").ljust(2, "0"))


def check_whole_dollars(code: str, what: str, cents: object, low: int, high: int) -> None:
    """Refuse anything but whole dollars from `low` to `high`."""
    if type(cents) is not int or cents % DOLLAR or not low <= cents <= high:
        given = dollars(cents) if type(cents) is int and abs(cents) < 10**15 else quoted(cents)
        unit = "" if type(cents) is int else " Amounts are integer cents."
        raise Refusal(
            code, f"{what} must be whole dollars from {dollars(low)} to {dollars(high)}, not {given}.{unit}"
        )
