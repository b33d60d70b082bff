"""The options that choose rules."""

from typing import Annotated

import typer

from holecard.blackjack import PRESETS, Rules
from holecard.blackjack.typed_amounts import read_cents
from holecard.cli.shared.terminal.prompts import decimal_sign
from holecard.refusal import Refusal, either, quoted

Preset = Annotated[str, typer.Option(help=f"The rules: {either(PRESETS)}.")]
Overrides = Annotated[
    list[str] | None, typer.Option("--rule", help="A rule to change, such as decks=6. May be repeated.")
]


def chosen_rules(preset: str, overrides: list[str] | None) -> Rules:
    """A preset with each `name=value` applied, or `Refusal`."""
    chosen: dict[str, object] = {"preset": preset}
    for override in overrides or ():
        name, equals, text = (part.strip() for part in override.partition("="))
        if not equals:
            raise Refusal("bad_rules", f"--rule takes name=value, such as decks=6, not {quoted(override)}.")
        chosen[name] = _value_of(name, text)
    return Rules.from_dict(chosen)


def _value_of(name: str, text: str) -> object:
    if text.isdecimal() and len(text) < 20:
        return int(text)
    # A bare number is cents, as in the protocol, so dollars need their sign.
    if name in ("min_bet", "max_bet", "min_buy_in", "max_buy_in") and "$" in text:
        return read_cents(text, decimal_sign())
    return {"true": True, "false": False}.get(text.lower(), text)
