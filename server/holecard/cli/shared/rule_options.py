"""The options that choose rules."""

from typing import Annotated

import typer

from holecard.blackjack import PRESETS, Rules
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
        is_number = text.isascii() and text.isdigit() and len(text) < 20
        chosen[name] = int(text) if is_number else {"true": True, "false": False}.get(text.lower(), text)
    return Rules.from_dict(chosen)
