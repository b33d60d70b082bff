"""Printing safely, and ending a command with one clear line."""

import sys
from typing import NoReturn

import typer


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that it cannot steer a terminal."""
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)


def counted(count: int, noun: str) -> str:
    """`1 table`, or `1,000 tables`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def players_and_tables(players: int, tables: int) -> str:
    """`2 players and 1 table`."""
    return f"{counted(players, 'player')} and {counted(tables, 'table')}"


def fail(message: str) -> NoReturn:
    """Print the cause on standard error, and exit with status 1."""
    sys.stdout.flush()
    print(f"holecard: {printable(message)}", file=sys.stderr)
    raise typer.Exit(1)
