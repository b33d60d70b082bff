"""The solver's process: a job on each line of its input, and the result on a line of its output."""

import os
import signal
import sys

import msgspec

from holecard.live.odds.jobs import Analyse, Grade, Job, Judge, LookUp, Solve
from holecard.odds.analysis import analyse, chart_cell
from holecard.odds.hints import advise, grade
from holecard.odds.review import judge_round
from holecard.refusal import Refusal

# Behind the tables for the processor, but not starved by a busy machine.
_NICENESS = 5


def _result_of(job: Job) -> object:
    match job:
        case Solve():
            try:
                return advise(job.question)
            except Refusal:
                return None
        case Grade():
            return grade(job.question)
        case Analyse():
            return analyse(job.rules)
        case LookUp():
            return chart_cell(job.rules, job.row, job.up)
        case Judge():
            return list(judge_round(job.record, job.gone, job.skipped))


def main() -> None:
    """Work until the input ends, as it does however the worker dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.nice(_NICENESS)
    decoder: msgspec.json.Decoder[Job] = msgspec.json.Decoder(Job)
    for line in sys.stdin.buffer:
        if line.endswith(b"\n"):
            sys.stdout.buffer.write(msgspec.json.encode(_result_of(decoder.decode(line))) + b"\n")
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
