"""Cents, as people read them."""

from holecard.refusal import Refusal, quoted

DOLLAR = 100


def dollars(cents: int) -> str:
    """`$1,000`, or `$22.50` where there are cents."""
    whole, part = divmod(abs(cents), DOLLAR)
    return f"{'-' if cents < 0 else ''}${whole:,}" + (f".{part:02}" if part else "")


def signed_dollars(cents: int) -> str:
    """A gain or a loss: `+$15`, `-$10` or `$0`."""
    return ("+" if cents > 0 else "") + dollars(cents)


def check_whole_dollars(
    code: str, what: str, cents: object, low: int, high: int, field: str = "amount"
) -> None:
    """Refuse anything but whole dollars from `low` to `high`. `field` names it for a page."""
    if type(cents) is not int or cents % DOLLAR or not low <= cents <= high:
        amount = cents if type(cents) is int and abs(cents) < 10**15 else None
        given = quoted(cents) if amount is None else dollars(amount)
        unit = "" if type(cents) is int else " Amounts are integer cents."
        message = f"{what} must be whole dollars from {dollars(low)} to {dollars(high)}, not {given}.{unit}"
        raise Refusal(code, message, "whole_dollars", field=field, low=low, high=high, given=amount or 0)
