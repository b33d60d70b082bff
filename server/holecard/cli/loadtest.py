"""`holecard loadtest`."""

import asyncio
import dataclasses
import gc
import json
import sys
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from holecard.blackjack import PARTY_SEATS, SEATS
from holecard.cli.shared.network.open_files_limit import allow_many_sockets
from holecard.cli.shared.terminal.output import fail
from holecard.load.loaded_table import Measurements
from holecard.load.run import LoadReport, open_tables, play
from holecard.load.target_server import TargetServer
from holecard.load.voting_table import VotingTable


def loadtest(
    url: Annotated[str, typer.Argument(help="A server on this machine, started with --no-rate-limits.")],
    tables: Annotated[int, typer.Option(min=1, max=10_000)] = 10,
    players: Annotated[
        int, typer.Option(min=1, max=PARTY_SEATS, help=f"At each table. Over {SEATS} is a party.")
    ] = 5,
    spectators: Annotated[int, typer.Option(min=0, max=50_000, help="At each table.")] = 0,
    voters: Annotated[
        int,
        typer.Option(
            min=0,
            max=50_000,
            help="So many play the audience at one more table, voting all at once.",
        ),
    ] = 0,
    rate: Annotated[
        float,
        typer.Option(
            min=0, max=1000, help="Commands, or a party's bursts, a second at each table; 0 is flat out."
        ),
    ] = 1,
    seconds: Annotated[float, typer.Option(min=1, max=3600)] = 20,
    odds: Annotated[bool, typer.Option("--odds", help="Everyone looks at the live odds.")] = False,
    party: Annotated[
        bool, typer.Option("--party", help="Party tables, at which all who are due act in the same instant.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play real rounds against a server, and time each move to its last viewer. Its players stay stored."""
    allow_many_sockets()
    run = asyncio.run
    if sys.platform != "win32":
        from uvloop import run
    try:
        report = run(
            _load(url, tables, players, spectators, voters, rate, seconds, odds, party or players > SEATS)
        )
    except OSError as error:
        cause = str(error) or "no snapshot came"
        fail(f"A socket could not be opened: {cause}. Was the server started with --no-rate-limits?")
    print(json.dumps(dataclasses.asdict(report)) if as_json else _in_words(report))
    if report.errors:
        raise typer.Exit(1)


def _in_words(report: LoadReport) -> str:
    times = f"p50 {report.p50_ms} ms, p99 {report.p99_ms} ms, worst {report.worst_ms} ms"
    errors = ", ".join(f"{count} {kind}" for kind, count in report.errors.items())
    votes = f"Votes counted: {report.votes:,}\n" if report.votes else ""
    return (
        f"{report.commands:,} commands in {report.rounds:,} rounds: {report.commands_per_second:,} a second\n"
        f"To the last viewer: {times if report.commands else 'nothing arrived'}\n"
        f"{votes}Errors: {errors or 'none'}"
    )


async def _load(
    url: str,
    tables: int,
    players: int,
    spectators: int,
    voters: int,
    rate: float,
    seconds: float,
    odds: bool,
    party: bool,
) -> LoadReport:
    server, measured = TargetServer(url), Measurements()
    with Progress(console=Console(stderr=True), refresh_per_second=2) as progress:
        opening = progress.add_task("Opening tables", total=tables)
        opened = await open_tables(
            server, tables, players, spectators, lambda: progress.advance(opening), party=party
        )
        if voting := VotingTable(server, measured) if voters else None:
            await voting.open(voters)
        for table in opened if odds else ():
            table.look_at_odds()
        # Or our own collector's pauses would count against the server.
        gc.freeze()
        shown = progress.add_task("Playing", total=seconds)
        playing = asyncio.create_task(play(opened, seconds, rate, measured, voting))
        while not (await asyncio.wait([playing], timeout=0.5))[0]:
            progress.update(shown, advance=0.5, description=f"Playing: {len(measured.seconds):,} commands")
        progress.update(shown, completed=seconds)
    for table in filter(None, (*opened, voting)):
        table.close()
    return playing.result()
