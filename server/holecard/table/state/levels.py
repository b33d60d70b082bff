"""A contest's limits, which rise as it goes on."""

from collections.abc import Sequence
from fractions import Fraction

import msgspec

from holecard.blackjack.money import DOLLAR, check_whole_dollars, dollars
from holecard.blackjack.rules import HIGHEST_CONTEST_LIMIT
from holecard.refusal import Refusal, quoted, refuse_unknown

# The minimum and maximum of the first third, the second, the last, and the last round, in units.
_SHAPE = ((1, 5), (3, 10), (5, 20), (10, 30))
# In a shorter contest, minimums that added up to the chips would leave no choice of bet.
_FEWEST_ROUNDS_TO_SCALE = 5
_UNITS_IN_A_SHORT_CONTEST = 50
_ROUND_FIGURES = [
    *range(1, 10),
    *(digits * 10**power for power in range(4) for digits in (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)),
    HIGHEST_CONTEST_LIMIT // DOLLAR,
]


class Level(msgspec.Struct, frozen=True):
    """The limits from this `round` of the contest on."""

    round: int
    min_bet: int
    max_bet: int


def level_in(levels: Sequence[Level], number: int) -> Level:
    """The level that holds in a round of the contest."""
    return next(level for level in reversed(levels) if level.round <= number)


def usual_levels(rounds: int, chips: int) -> tuple[Level, ...]:
    """Limits in round figures, whose minimums add up to about the chips."""
    starts = [1, (rounds + 1) // 3 + 1, min(rounds, (2 * rounds + 1) // 3 + 1), rounds]
    spans = list(zip(starts, [*starts[1:], rounds + 1], _SHAPE, strict=True))
    units = sum((end - start) * least for start, end, (least, _) in spans)
    unit = Fraction(
        chips, DOLLAR * (units if rounds >= _FEWEST_ROUNDS_TO_SCALE else _UNITS_IN_A_SHORT_CONTEST)
    )
    first_round_of: dict[tuple[int, int], int] = {}
    for start, end, (least, most) in spans:
        if start < end:
            first_round_of.setdefault((_rounded(least * unit), _rounded(most * unit)), start)
    return tuple(Level(start, *limits) for limits, start in first_round_of.items())


def _rounded(amount: Fraction) -> int:
    return DOLLAR * min(_ROUND_FIGURES, key=lambda figure: abs(figure - amount))


def read_levels(chosen: object, rounds: int, chips: int) -> tuple[Level, ...]:
    """The `levels` that a host has given, or `Refusal`."""
    fields = Level.__struct_fields__
    if not (isinstance(chosen, list) and chosen and all(isinstance(each, dict) for each in chosen)):
        raise Refusal("bad_contest", "levels must list one or more objects with round, min_bet and max_bet.")
    levels: list[Level] = []
    for number, given in enumerate(chosen, start=1):
        refuse_unknown("bad_contest", "field of a level", given, fields)
        level, after = Level(*map(given.get, fields)), levels[-1].round if levels else 0
        if type(level.round) is not int or not after < level.round <= (rounds if levels else 1):
            message = (
                f"Level {number} cannot begin in round {quoted(level.round)}. The first begins in round 1, "
                f"and each other after the one before it, by round {rounds}."
            )
            raise Refusal("bad_contest", message, "level_round", level=number, rounds=rounds)
        what, highest = f"of level {number}", HIGHEST_CONTEST_LIMIT
        check_whole_dollars("bad_amount", f"min_bet {what}", level.min_bet, DOLLAR, highest, "min_bet")
        check_whole_dollars("bad_amount", f"max_bet {what}", level.max_bet, level.min_bet, highest, "max_bet")
        levels.append(level)
    if levels[0].min_bet > chips:
        message = f"The first min_bet must not be above the contest's {dollars(chips)} in chips."
        raise Refusal("bad_contest", message, "min_above_chips", field="min_bet", chips=chips)
    return tuple(levels)
