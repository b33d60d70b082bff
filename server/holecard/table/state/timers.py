"""How long a table waits."""

from __future__ import annotations

import msgspec

from holecard.refusal import Refusal, quoted, refuse_unknown

# Added to a deadline for each card just dealt, so that showing it costs nobody thinking time.
CARD_ALLOWANCE_MS = 300
# For a seat that is away: enough to tap back in, too little to hold the others up.
HURRIED_TURN_MS = 3_000
IDLE_SEAT_MS = 15 * 60_000
# From the first pledge for a shoe until the list is fixed without those who have sent none.
PLEDGES_OPEN_MS = 1_500
SEAT_HELD_MS = 30_000
HOST_GONE_MS = 3 * 60_000

_RANGES = {"bet": (1, 300), "turn": (1, 300), "result": (0, 30), "audience": (1, 60)}


class Timers(msgspec.Struct, frozen=True, kw_only=True):
    """Seconds to bet once someone has, to decide a move, to look at the result, and to vote."""

    bet: int | float = 20
    turn: int | float = 20
    result: int | float = 3
    audience: int | float = 8

    def __post_init__(self) -> None:
        for name, (low, high) in _RANGES.items():
            seconds = getattr(self, name)
            if type(seconds) not in (int, float) or not low <= seconds <= high:
                message = f"The {name} timer must be {low} to {high} seconds, not {quoted(seconds)}."
                raise Refusal("bad_timers", message, "seconds", field=f"{name}_timer", low=low, high=high)

    @classmethod
    def from_dict(cls, chosen: object) -> Timers:
        """Read a `timers` object. Unknown names are refused."""
        if not isinstance(chosen, dict):
            raise Refusal("bad_timers", f"timers must be an object, not {quoted(chosen)}.")
        refuse_unknown("bad_timers", "timer", chosen, _RANGES)
        return cls(**chosen)

    def bet_ms(self) -> int:
        """How long the others have once a bet stands."""
        return round(self.bet * 1000)

    def turn_ms(self, cards_shown: int, *, hurried: bool = False) -> int:
        """How long a decision may take."""
        thinking = round(self.turn * 1000)
        return (min(thinking, HURRIED_TURN_MS) if hurried else thinking) + cards_shown * CARD_ALLOWANCE_MS

    def audience_ms(self, cards_shown: int) -> int:
        """How long the watchers have to vote."""
        return round(self.audience * 1000) + cards_shown * CARD_ALLOWANCE_MS

    def result_ms(self, cards_shown: int) -> int:
        """How long the result stays. A timer of 0 means no pause at all."""
        return round(self.result * 1000) + cards_shown * CARD_ALLOWANCE_MS if self.result else 0
