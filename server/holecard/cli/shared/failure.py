"""Ending a command with one clear line."""

import sys
from typing import NoReturn

import typer


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that it cannot steer a terminal."""
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)


def fail(message: str) -> NoReturn:
    """Print the cause on standard error, and exit with status 1."""
    sys.stdout.flush()
    print(f"holecard: {printable(message)}", file=sys.stderr)
    raise typer.Exit(1)
