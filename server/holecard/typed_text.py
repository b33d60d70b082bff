"""Text from any keyboard, in the characters that the readers of amounts and codes expect."""

import unicodedata


def in_plain_characters(typed: str) -> str:
    """Without full-width forms or invisible marks, and with any script's digits as 0 to 9."""
    shown = [each for each in unicodedata.normalize("NFKC", typed) if unicodedata.category(each) != "Cf"]
    return "".join(str(unicodedata.decimal(each, each)) for each in shown)


def folded(text: str) -> str:
    """For a search: without what a keyboard may not have, such as case, accents and curly quotes."""
    apart = unicodedata.normalize("NFD", in_plain_characters(text).casefold().replace("’", "'"))
    return " ".join("".join(each for each in apart if not unicodedata.combining(each)).split())
