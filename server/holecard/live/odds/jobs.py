"""What a solver's process can be asked."""

import msgspec

from holecard.blackjack import Rules
from holecard.blackjack.records import RoundRecord
from holecard.odds.chart import RowName
from holecard.odds.question import Question


class Solve(msgspec.Struct, tag=True):
    """Gives an `Advice`, or null if there are no odds."""

    question: Question


class Grade(msgspec.Struct, tag=True, frozen=True):
    """Gives a `Grading`, for a hand that is dealt from a full shoe."""

    question: Question


class Analyse(msgspec.Struct, tag=True, frozen=True):
    """Gives a `Chart`."""

    rules: Rules


class LookUp(msgspec.Struct, tag=True, frozen=True):
    """Gives one cell of a `Chart`, for a hundredth of the work."""

    rules: Rules
    row: RowName
    up: int


class Judge(msgspec.Struct, tag=True):
    """Gives a list of `Verdict`."""

    record: RoundRecord
    gone: list[str]
    skipped: list[int]


Job = Solve | Grade | Analyse | LookUp | Judge
