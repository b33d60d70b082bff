"""The `holecard` command: one module for each thing that it does."""

import io
import sys
from typing import Any

import typer
from typer.core import TyperGroup

from holecard.cli.audit import audit
from holecard.cli.backup import backup, restore
from holecard.cli.loadtest import loadtest
from holecard.cli.odds import odds
from holecard.cli.play import play
from holecard.cli.players import players
from holecard.cli.replay import replay
from holecard.cli.serve import serve
from holecard.cli.shared.terminal.output import fail
from holecard.cli.shared.terminal.stop_signals import end_like_ctrl_c
from holecard.cli.simulate import simulate
from holecard.cli.tables import tables
from holecard.cli.verify import verify
from holecard.refusal import Refusal
from holecard.store.errors import StoreError, StoreUnusable


class _ExplainingFailures(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except (Refusal, StoreUnusable) as error:
            fail(str(error))
        except StoreError as error:
            fail(f"Redis failed: {error}")


app = typer.Typer(
    cls=_ExplainingFailures,
    help="A blackjack table that friends host themselves. Play money only.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's locals could hold the Redis password.
    pretty_exceptions_enable=False,
)
# Each option of `serve` is also an environment variable: --port is HOLECARD_PORT.
app.command(context_settings={"auto_envvar_prefix": "HOLECARD"})(serve)
for command in (play, replay, verify, audit, backup, restore, odds, simulate, loadtest):
    app.command()(command)
app.add_typer(players, name="players")
app.add_typer(tables, name="tables")


def main() -> None:
    """Run the command line."""
    for stream in (sys.stdin, sys.stdout):
        # Neither a terminal without suit symbols nor a stray byte typed at a prompt is worth a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    end_like_ctrl_c()
    app()
