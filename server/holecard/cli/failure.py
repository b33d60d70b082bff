"""Ending a command with one clear line."""

import sys
from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    """Print the cause on standard error, and exit with status 1."""
    line = "".join(character if character.isprintable() else repr(character)[1:-1] for character in message)
    sys.stdout.flush()
    print(f"holecard: {line}", file=sys.stderr)
    raise typer.Exit(1)
