"""Saying no, with the cause and what would have been allowed."""

import difflib
import json
from collections.abc import Collection, Iterable


class Refusal(ValueError):
    """Something was not allowed, and nothing changed.

    `code` and `message` are for programs and their authors. A page words it for people from `key`, which
    is the code unless that has several causes, and `params`, in which money is cents.
    """

    def __init__(self, code: str, message: str, key: str | None = None, **params: str | int) -> None:
        super().__init__(code, message)
        self.code, self.message = code, message
        self.key, self.params = key or code, params

    def __str__(self) -> str:
        return self.message


def quoted(value: object) -> str:
    """Someone's input, cut short and with control characters escaped, fit for any message."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    text = repr(value) if isinstance(value, str) else json.dumps(value, default=repr)
    return text if len(text) <= 40 else text[:39] + "…"


def either(choices: Iterable[object]) -> str:
    """`a, b or c`."""
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last


def refuse_unknown(code: str, noun: str, names: Iterable[object], known: Collection[str]) -> None:
    """Refuse the first of `names` that is not `known`, and suggest what was meant."""
    for name in names:
        if not isinstance(name, str) or name not in known:
            close = difflib.get_close_matches(name[:40].lower(), known, n=1) if isinstance(name, str) else []
            hint = f"Did you mean {close[0]}? " if close else ""
            raise Refusal(code, f"Unknown {noun} {quoted(name)}. {hint}Choose from {either(known)}.")
