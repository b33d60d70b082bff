"""What differs between the kinds of result. A format names its kind in `result_kind`."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from holecard.blackjack.money import dollars, signed_dollars
from holecard.results import contests, nights, season
from holecard.results.summary import Race, Summary
from holecard.store.commits.plan import Plan
from holecard.store.redis.database import Database
from holecard.table import Table


class Kind(NamedTuple):
    """`plan_end` adds to the commit that stores a result. `for_money` says which rounds were its own."""

    sum_up: Callable[[Database, str, Table, str, int], Awaitable[Summary]]
    plan_end: Callable[[Plan, Summary, Table], None]
    retrace: Callable[[Database, Summary], Awaitable[Race]]
    score_in_words: Callable[[int], str]
    for_money: bool


KINDS = {
    "night": Kind(nights.sum_up, nights.plan_end, nights.retrace, signed_dollars, for_money=True),
    "contest": Kind(contests.sum_up, season.plan_points, contests.retrace, dollars, for_money=False),
}
