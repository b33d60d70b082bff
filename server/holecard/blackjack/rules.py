"""The rules that a table may choose, and their presets."""

from __future__ import annotations

from collections.abc import Mapping

import msgspec

from holecard.blackjack.money import DOLLAR, check_whole_dollars, dollars
from holecard.blackjack.side_bets import FEWEST_DECKS
from holecard.blackjack.turn_orders import MOST_BOXES, TURN_ORDERS, TurnOrder
from holecard.refusal import Refusal, either, quoted, refuse_unknown

HIGHEST_LIMIT = 10_000 * DOLLAR
# A contest's levels may go above what a host can set for a table.
HIGHEST_CONTEST_LIMIT = _HIGHEST_BUY_IN = 100_000 * DOLLAR
_FEWEST_DECKS_FOR_BOXES = 4
BLACKJACK_PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5)}
DOUBLE_TOTALS = {"any": range(22), "9-11": range(9, 12), "10-11": range(10, 12), "none": range(0)}

_RANGES = {"decks": (1, 8), "shuffle_below": (12, 416), "max_hands": (1, 4), "boxes": (1, MOST_BOXES)}
_CHOICES = {
    "blackjack_pays": tuple(BLACKJACK_PAYOUTS),
    "double": tuple(DOUBLE_TOTALS),
    "turn_order": tuple(name for name, boxes in TURN_ORDERS if boxes == 1),
}
_AMOUNTS = {"min_bet": HIGHEST_CONTEST_LIMIT, "max_bet": HIGHEST_CONTEST_LIMIT, "min_buy_in": HIGHEST_LIMIT}
_NOT_RECORDED_WHILE = {"side_bets": False, "max_buy_in": None, "boxes": 1}


class Rules(msgspec.Struct, frozen=True, kw_only=True):
    """One table's rules; the defaults are the `classic` preset. A bad value raises `Refusal`."""

    decks: int = 1
    shuffle_below: int = 12
    hit_soft_17: bool = False
    blackjack_pays: str = "3:2"
    double: str = "any"
    double_after_split: bool = True
    max_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool = True
    insurance: bool = True
    hole_card: bool = True
    hit_on_21: bool = True
    turn_order: str = "seats"
    min_bet: int = 10 * DOLLAR
    max_bet: int = 1_000 * DOLLAR
    min_buy_in: int = 100 * DOLLAR
    side_bets: bool = False
    max_buy_in: int | None = None
    boxes: int = 1

    def __post_init__(self) -> None:
        for name, value in self.as_dict().items():
            if name != "max_buy_in":
                _check_rule(name, value)
        if self.min_bet > self.max_bet:
            raise Refusal(
                "bad_rules",
                f"min_bet ({dollars(self.min_bet)}) must not be above max_bet ({dollars(self.max_bet)}).",
                "min_above_max",
                field="min_bet",
                max_bet=self.max_bet,
            )
        if self.max_buy_in is not None:
            low, what = self.smallest_buy_in, "max_buy_in, given in cents,"
            check_whole_dollars("bad_rules", what, self.max_buy_in, low, _HIGHEST_BUY_IN, "max_buy_in")
        if self.surrender and not self.hole_card:
            message = "surrender needs a hole card: with hole_card false, set it false too."
            raise Refusal("bad_rules", message, "surrender_needs_hole_card", field="surrender")
        if self.side_bets and self.decks < FEWEST_DECKS:
            message = f"side_bets needs {FEWEST_DECKS} decks or more, not {self.decks}."
            raise Refusal("bad_rules", message, "side_bets_need_decks", field="side_bets", decks=FEWEST_DECKS)
        if (self.turn_order, self.boxes) not in TURN_ORDERS:
            message = f"boxes above 1 needs turn_order 'party', not {self.turn_order!r}."
            raise Refusal("bad_rules", message, "boxes_need_party", field="boxes")
        if self.boxes > 1 and self.decks < (fewest := _FEWEST_DECKS_FOR_BOXES):
            message = f"boxes above 1 needs {fewest} decks or more, not {self.decks}."
            raise Refusal("bad_rules", message, "boxes_need_decks", field="boxes", decks=fewest)

    @classmethod
    def from_dict(cls, chosen: object, *, highest_limit: int = HIGHEST_LIMIT) -> Rules:
        """Read a `rules` object: an optional `preset` and any overrides. Unknown names are refused."""
        if not isinstance(chosen, Mapping):
            raise Refusal("bad_rules", f"rules must be an object, not {quoted(chosen)}.")
        refuse_unknown("bad_rules", "rule", chosen, ("preset", *cls.__struct_fields__))
        overrides = dict(chosen)
        preset = overrides.pop("preset", "classic")
        refuse_unknown("bad_rules", "preset", [preset], PRESETS)
        for name in filter(overrides.__contains__, ("min_bet", "max_bet")):
            _check_amount(name, overrides[name], highest_limit)
        return cls(**PRESETS[preset].as_dict() | overrides)  # type: ignore[arg-type]

    def as_dict(self) -> dict[str, object]:
        """Every rule by name, as `from_dict` reads them."""
        return msgspec.structs.asdict(self)

    def as_recorded(self) -> dict[str, object]:
        """The same for a round's record, which leaves the newer rules out while they are off."""
        return {
            name: value
            for name, value in self.as_dict().items()
            if (name, value) not in _NOT_RECORDED_WHILE.items()
        }

    def with_limits(self, min_bet: int, max_bet: int) -> Rules:
        """The same rules at one of a contest's levels."""
        max_buy_in = self.max_buy_in and max(self.max_buy_in, min_bet)
        return msgspec.structs.replace(self, min_bet=min_bet, max_bet=max_bet, max_buy_in=max_buy_in)

    @property
    def order(self) -> TurnOrder:
        """What `turn_order` and `boxes` come to."""
        return TURN_ORDERS[self.turn_order, self.boxes]

    @property
    def smallest_buy_in(self) -> int:
        """`min_buy_in`, or `min_bet` where that is more."""
        return max(self.min_buy_in, self.min_bet)


def _check_amount(name: str, value: object, highest: int) -> None:
    check_whole_dollars("bad_rules", f"{name}, given in cents,", value, DOLLAR, highest, name)


def _check_rule(name: str, value: object) -> None:
    if name in _AMOUNTS:
        _check_amount(name, value, _AMOUNTS[name])
        return
    if name in _RANGES:
        low, high = _RANGES[name]
        if type(value) is not int or not low <= value <= high:
            message = f"{name} must be a whole number from {low} to {high}, not {quoted(value)}."
            raise Refusal("bad_rules", message, "whole_number", field=name, low=low, high=high)
        return
    if name in _CHOICES:
        fits, allowed = value in _CHOICES[name], either(map(repr, _CHOICES[name]))
    else:
        fits, allowed = type(value) is bool, "true or false"
    if not fits:
        raise Refusal("bad_rules", f"{name} must be {allowed}, not {quoted(value)}.")


PRESETS = {
    "classic": Rules(),
    "plain": Rules(double="none", max_hands=1, surrender=False, insurance=False),
    "strip": Rules(decks=6, shuffle_below=78),
    "downtown": Rules(decks=2, shuffle_below=26, hit_soft_17=True, surrender=False),
    "european": Rules(
        decks=6, shuffle_below=78, hole_card=False, double="9-11", max_hands=2, surrender=False
    ),
    "party": Rules(decks=6, shuffle_below=78, turn_order="party"),
    "game_night": Rules(decks=6, shuffle_below=78, turn_order="party", boxes=3),
}
