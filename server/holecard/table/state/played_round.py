"""A finished round as a table keeps it: a round record, with who played and what they were paid."""

from typing import Any

import msgspec

from holecard.blackjack import records


class PlayedSeat(records.RecordedSeat, kw_only=True):
    """A seat's bet, and who made it."""

    player: str
    name: str


class PlayedMove(records.RecordedMove, omit_defaults=True):
    """A decision; `forced` if the table made it, for someone who was out of time or had left."""

    forced: bool = False


class PlayedRound(msgspec.Struct, kw_only=True, omit_defaults=True):
    """`result` is what happened at the table, in the form that `holecard replay --json` prints."""

    round: int
    shoe: int
    at: int
    rules: dict[str, Any]
    seats: list[PlayedSeat]
    cards: list[str]
    moves: list[PlayedMove]
    result: dict[str, Any]
    # Which round of its contest it was. Its amounts are then chips, and not money.
    contest_round: int | None = None
    # Only in an excerpt, which is never stored: by seat, how many seats it stands for.
    alike: dict[int, int] | None = None

    @property
    def is_for_money(self) -> bool:
        """Whether its amounts went to and from bankrolls."""
        return self.contest_round is None

    def as_record(self) -> records.RoundRecord:
        """What the engine needs to play it again."""
        return records.RoundRecord(
            rules=self.rules, seats=list(self.seats), cards=self.cards, moves=list(self.moves)
        )
