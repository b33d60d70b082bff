"""`holecard simulate`."""

import json
import os
import secrets
import signal
from collections.abc import Iterator
from functools import partial
from multiprocessing import get_context
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from holecard.blackjack import Rules
from holecard.cli.shared.game.rule_options import Overrides, Preset, chosen_rules
from holecard.odds.chart import Chart
from holecard.odds.simulation import Tally, play_rounds

# Each batch has a seed of its own, so the result does not depend on the number of cores.
_ROUNDS_A_BATCH = 10_000


def simulate(
    rounds: Annotated[int, typer.Option(min=100, max=10**10)] = 1_000_000,
    preset: Preset = "classic",
    rule: Overrides = None,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same rounds.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, max=256, help="One a core, unless given.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play basic strategy through the real engine, and measure the house edge."""
    from holecard.odds.analysis import analyse

    rules = chosen_rules(preset, rule)
    seed = secrets.randbelow(10**9) if seed is None else seed
    tally = Tally(rules.min_bet)
    with Progress(console=Console(stderr=True), refresh_per_second=2) as progress:
        shown = progress.add_task(f"Playing {rounds:,} rounds", total=rounds)
        chart = analyse(rules)
        for batch in _batches(rules, chart, rounds, seed, workers or os.cpu_count() or 1):
            tally = tally.plus(batch)
            progress.update(shown, completed=tally.rounds)
    edge, margin, solved = 100 * tally.house_edge, 100 * tally.margin, 100 * chart.house_edge
    if as_json:
        figures = {"house_edge": edge, "margin": margin, "solved_house_edge": solved}
        print(json.dumps({"rounds": tally.rounds, "seed": seed, **figures}))
        return
    print(f"House edge: {edge:.3f}% ± {margin:.3f} of the first bet")
    print(f"95% confidence interval: {edge - margin:.3f}% to {edge + margin:.3f}%")
    print(f"{tally.rounds:,} rounds of basic strategy, seed {seed}")
    print(f"The solver gives {solved:.3f}% for the best play from a full shoe.")


def _batches(rules: Rules, chart: Chart, rounds: int, seed: int, workers: int) -> Iterator[Tally]:
    starts = range(0, rounds, _ROUNDS_A_BATCH)
    # Ctrl-C is left to this process, which ends the others on its way out.
    ignore_ctrl_c = signal.SIGINT, signal.SIG_IGN
    with get_context("spawn").Pool(min(workers, len(starts)), signal.signal, ignore_ctrl_c) as pool:
        yield from pool.imap_unordered(partial(_play_batch, rules, chart, rounds, seed), starts)


def _play_batch(rules: Rules, chart: Chart, rounds: int, seed: int, start: int) -> Tally:
    return play_rounds(rules, chart, min(_ROUNDS_A_BATCH, rounds - start), f"{seed}:{start}")
