"""The moves, and the one place that decides whether a hand may make one."""

from enum import StrEnum

from holecard.blackjack.hand import BlackjackHand
from holecard.blackjack.player import Player
from holecard.blackjack.rules import DOUBLE_TOTALS, Rules


class Move(StrEnum):
    """What a player can answer."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


ALL_MOVES = tuple(Move)
# Looking a member up on its enum is slow, and this is the engine's busiest code.
_HIT, _STAND, _DOUBLE, _SPLIT, _SURRENDER, _INSURE, _DECLINE = ALL_MOVES
_ON_THE_HAND, _ON_INSURANCE = ALL_MOVES[:5], (_INSURE, _DECLINE)


def objection(move: Move, player: Player, hand: BlackjackHand, rules: Rules) -> str | None:
    """Why the hand on turn may not make this move, or `None` if it may."""
    if move in _ON_INSURANCE:
        return None if player.asked_to_insure else "insurance is not on offer"
    if player.asked_to_insure:
        return "insurance comes first"
    if move in (_HIT, _DOUBLE) and hand.is_split_ace and not rules.hit_split_aces:
        return "split aces get one card each"
    if move is _DOUBLE:
        return _against_double(hand, rules) or _against_another_bet(player)
    if move is _SPLIT:
        return _against_split(player, hand, rules) or _against_another_bet(player)
    if move is _SURRENDER:
        return _against_surrender(hand, rules)
    return None


def open_moves(player: Player, place: int, rules: Rules) -> list[Move]:
    """The moves to which there is no objection."""
    hand, worth_asking = player.hands[place], _ON_INSURANCE if player.asked_to_insure else _ON_THE_HAND
    return [move for move in worth_asking if objection(move, player, hand, rules) is None]


def takes_a_turn(player: Player, hand: BlackjackHand, rules: Rules) -> bool:
    """Whether a hand has anything to decide."""
    if not hand.is_live or (not rules.hit_on_21 and hand.total == 21):
        return False
    return objection(_HIT, player, hand, rules) is None or objection(_SPLIT, player, hand, rules) is None


def _against_double(hand: BlackjackHand, rules: Rules) -> str | None:
    if rules.double == "none":
        return "this table has no doubling"
    if len(hand) != 2:
        return "only two cards can be doubled"
    if hand.from_split and not rules.double_after_split:
        return "this table has no doubling after a split"
    if rules.double != "any" and hand.total not in DOUBLE_TOTALS[rules.double]:
        return f"this table doubles only totals of {rules.double}"
    return None


def _against_split(player: Player, hand: BlackjackHand, rules: Rules) -> str | None:
    if rules.max_hands == 1:
        return "this table has no splitting"
    if not hand.is_pair:
        return "only two cards of equal points split"
    if len(player.hands) >= rules.max_hands:
        return f"a seat plays at most {rules.max_hands} hands"
    if hand.is_split_ace and not rules.resplit_aces:
        return "aces split only once"
    return None


def _against_surrender(hand: BlackjackHand, rules: Rules) -> str | None:
    if not rules.surrender:
        return "this table has no surrender"
    if len(hand) != 2 or hand.from_split:
        return "surrender is a first move on an unsplit hand"
    return None


def _against_another_bet(player: Player) -> str | None:
    return "it takes another bet's worth of chips" if player.stack < player.bet else None
