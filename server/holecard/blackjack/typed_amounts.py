"""Reading an amount that is typed at the terminal, in any script. The page has a reader of its own."""

import re
import unicodedata

from holecard.refusal import Refusal, quoted
from holecard.typed_text import in_plain_characters

_UNITS = re.compile(r"^(?:usd|(?:us)?\$)|(?:usd|dollars?|(?:us)?\$)$")
# What may stand between thousands, besides a dot or a comma.
_GAPS = dict.fromkeys(map(ord, " '’٬"), " ")
_GROUPED = re.compile(r"\d+|[1-9]\d{0,2}([., ])(?:\d{2}\1)*(?:\d{3}\1)*\d{3}")
_AMBIGUOUS = re.compile(r"([1-9]\d{0,2})([.,])(\d{3})")
_MOST_DIGITS = 12


def read_cents(typed: str, decimal_sign: str) -> int:
    """The cents in an amount, or `Refusal`. `decimal_sign` is the typist's own."""
    plain = in_plain_characters(typed).translate(_GAPS).strip().lower()
    number = _UNITS.sub("", "".join("$" if _is_currency(each) else each for each in plain)).strip()
    in_thousands = number.endswith("k")
    number = number.removesuffix("k").strip()

    ambiguous = _AMBIGUOUS.fullmatch(number)
    # `$1,000` is how Holecard itself writes a thousand, whatever the typist's language.
    if (
        ambiguous
        and (in_thousands or ambiguous[2] == decimal_sign)
        and plain != f"${ambiguous[1]},{ambiguous[3]}"
    ):
        message = f"{quoted(typed.strip())} could be read in two ways. Type it with no dot or comma."
        raise Refusal("bad_amount", message, "amount_in_doubt")

    whole, sign, part = _split(number)
    grouped = _GROUPED.fullmatch(whole)
    digits = re.sub(r"\D", "", whole)
    if not grouped or (sign and grouped[1] == sign) or len(digits) > _MOST_DIGITS - 3 * in_thousands:
        message = f"{quoted(typed.strip())} is not an amount such as 25 or $1,000."
        raise Refusal("bad_amount", message, "not_an_amount")
    return (int(digits) * 100 + int(part.ljust(2, "0"))) * (1000 if in_thousands else 1)


def _is_currency(character: str) -> bool:
    return unicodedata.category(character) == "Sc" and character != "¢"


def _split(number: str) -> tuple[str, str, str]:
    """The whole dollars, the decimal sign and the cents. `25,-` has no cents."""
    match = re.fullmatch(r"(.*)([.,٫])(\d{1,2}|-*)", number)
    return (match[1], match[2], match[3].strip("-")) if match else (number, "", "")
