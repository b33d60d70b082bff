"""The rules that a table may choose, and their presets."""

from __future__ import annotations

from collections.abc import Mapping

import msgspec

from holecard.blackjack.money import DOLLAR, check_whole_dollars, dollars
from holecard.blackjack.side_bets import FEWEST_DECKS
from holecard.blackjack.turn_orders import TURN_ORDERS, TurnOrder
from holecard.refusal import Refusal, either, quoted, refuse_unknown

HIGHEST_LIMIT = 10_000 * DOLLAR
_HIGHEST_BUY_IN = 100_000 * DOLLAR
BLACKJACK_PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5)}
DOUBLE_TOTALS = {"any": range(22), "9-11": range(9, 12), "10-11": range(10, 12), "none": range(0)}

_RANGES = {"decks": (1, 8), "shuffle_below": (12, 416), "max_hands": (1, 4)}
_CHOICES = {
    "blackjack_pays": tuple(BLACKJACK_PAYOUTS),
    "double": tuple(DOUBLE_TOTALS),
    "turn_order": tuple(TURN_ORDERS),
}
_AMOUNTS = ("min_bet", "max_bet", "min_buy_in")
_RECORDED_ONLY_IF_SET = ("side_bets", "max_buy_in")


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

    @classmethod
    def from_dict(cls, chosen: object) -> Rules:
        """Read a `rules` object: an optional `preset` and any overrides. Unknown names are refused."""
        if not isinstance(chosen, Mapping):
            raise Refusal("bad_rules", f"rules must be an object, not {quoted(chosen)}.")
        refuse_unknown("bad_rules", "rule", chosen, ("preset", *cls.__struct_fields__))
        overrides = dict(chosen)
        preset = overrides.pop("preset", "classic")
        refuse_unknown("bad_rules", "preset", [preset], PRESETS)
        return cls(**PRESETS[preset].as_dict() | overrides)  # type: ignore[arg-type]

    def as_dict(self) -> dict[str, object]:
        """Every rule by name, as `from_dict` reads them."""
        return msgspec.structs.asdict(self)

    def as_recorded(self) -> dict[str, object]:
        """The same for a round's record, which leaves the newer rules out while they are off."""
        return {
            name: value
            for name, value in self.as_dict().items()
            if value or name not in _RECORDED_ONLY_IF_SET
        }

    @property
    def order(self) -> TurnOrder:
        """What `turn_order` comes to."""
        return TURN_ORDERS[self.turn_order]

    @property
    def smallest_buy_in(self) -> int:
        """`min_buy_in`, or `min_bet` where that is more."""
        return max(self.min_buy_in, self.min_bet)


def _check_rule(name: str, value: object) -> None:
    if name in _AMOUNTS:
        check_whole_dollars("bad_rules", f"{name}, given in cents,", value, DOLLAR, HIGHEST_LIMIT, name)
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
}
