"""What a table stores of its audience: the vote that is open, and how the last ones fell. No single vote."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from typing import TypedDict

import msgspec

from holecard.blackjack.game_events import MoveName


class Votes(TypedDict):
    """How a vote fell, by move or by cents, and the `move` or the `amount` that came of it."""

    id: int
    seat: int
    round: int
    turn: int | None
    counts: dict[str, int]
    move: MoveName | None
    amount: int | None
    boxes: list[int]


class BookMove(TypedDict):
    """The strategy chart's move for one of the audience's turns."""

    turn: int
    move: MoveName


class OpenVote(msgspec.Struct, omit_defaults=True):
    """A vote on a `turn`, whose id it shares, or else on the bet of a game's round."""

    id: int
    # `None` while a bet's vote waits for a person to bet. The table's own timer may end it sooner.
    ends_at: int | None
    turn: int | None = None
    game_and_round: tuple[int, int] | None = None


class Decision(msgspec.Struct, omit_defaults=True):
    """A vote that the audience has acted on."""

    votes: Votes
    book: BookMove | None = None


class Audience(msgspec.Struct, omit_defaults=True):
    """It lasts as long as the audience has its seat."""

    vote: OpenVote | None = None
    # The game and the round whose bet is decided.
    has_bet_in: tuple[int, int] | None = None
    # Kept from the viewers for as long as its bet or move is sealed.
    untold: Decision | None = None
    last: Votes | None = None
    book: list[BookMove] = []
    book_round: int = 0
    # A host who does not play has seated it, so it waits until then for the first person to sit down.
    waits_until: int | None = None


class VoteCounts(msgspec.Struct):
    """The votes of all workers, by choice."""

    amounts: dict[int, int] = {}
    boxes: dict[int, int] = {}
    moves: dict[str, int] = {}

    @property
    def median(self) -> int:
        """The middle amount or the lower of two, and 0 with no vote."""
        return _quantiles(self.amounts, 2)[1] if self.amounts else 0

    @property
    def leading_move(self) -> str | None:
        """The move with the most votes, unless there is a tie or no vote."""
        most = max(self.moves.values(), default=0)
        leaders = [move for move, count in self.moves.items() if count == most]
        return leaders[0] if len(leaders) == 1 else None


def by_amount(counts: Mapping[int, int], most: int) -> dict[str, int]:
    """Counts under at `most` so many amounts. A rare one goes under the next lower that is kept.

    The commonest are kept, after evenly spaced ones that stop any from taking in a large share of the others.
    With an even `most`, those include the median.
    """
    needed = set(_quantiles(counts, most - 2)) if counts else set()
    kept = sorted(sorted(counts, key=lambda each: (each not in needed, -counts[each], each))[:most])
    grouped: Counter[int] = Counter()
    for amount, count in counts.items():
        grouped[kept[bisect_right(kept, amount) - 1]] += count
    return {str(amount): grouped[amount] for amount in kept}


def _quantiles(counts: Mapping[int, int], parts: int) -> list[int]:
    """The amount at which each of so many equal parts of the votes begins, from the lowest."""
    amounts = sorted(counts)
    up_to = list(accumulate(counts[amount] for amount in amounts))
    return [amounts[bisect_right(up_to, (up_to[-1] - 1) * part // parts)] for part in range(parts)]
