"""Pairs and 21+3: bets on the first cards, whatever then becomes of the hand."""

from collections.abc import Mapping
from math import comb

from holecard.blackjack.money import DOLLAR, check_whole_dollars
from holecard.cards import RANKS, Card
from holecard.refusal import refuse_unknown

# With fewer, the best hits are too rare for these pay tables to be fair.
FEWEST_DECKS = 6

# What each kind of hit pays, to 1, the best first.
PAYS = {
    "pairs": {"suited_pair": 25, "coloured_pair": 12, "mixed_pair": 6},
    "poker": {"suited_trips": 100, "straight_flush": 40, "trips": 30, "straight": 10, "flush": 5},
}

_ACE_AT_BOTH_ENDS = (*RANKS, "A")
_STRAIGHTS = {frozenset(_ACE_AT_BOTH_ENDS[low : low + 3]) for low in range(len(RANKS) - 1)}


def check_side_bets(side: Mapping[str, int], bet: int) -> None:
    """Refuse a side bet that does not exist, or is not whole dollars from $1 up to the main bet."""
    refuse_unknown("bad_message", "side bet", side, PAYS)
    for name, amount in side.items():
        check_whole_dollars("bad_amount", f"The side bet {name}", amount, DOLLAR, bet, name)


def hit_of(name: str, first: Card, second: Card, upcard: Card) -> str | None:
    """The best kind of hit that a seat's two cards and the upcard make for a side bet, if any."""
    return _pair(first, second) if name == "pairs" else _poker_hand(first, second, upcard)


def side_bet_edge(name: str, decks: int) -> float:
    """The share of a side bet that the house wins on average, from a full shoe."""
    cards, of_a_rank, of_a_suit = 52 * decks, 4 * decks, 13 * decks
    if name == "pairs":
        deals = cards - 1
        ways = {"suited_pair": decks - 1, "coloured_pair": decks, "mixed_pair": 2 * decks}
    else:
        deals = comb(cards, 3)
        suited_trips, straight_flushes = 52 * comb(decks, 3), len(_STRAIGHTS) * 4 * decks**3
        ways = {
            "suited_trips": suited_trips,
            "straight_flush": straight_flushes,
            "trips": 13 * comb(of_a_rank, 3) - suited_trips,
            "straight": len(_STRAIGHTS) * of_a_rank**3 - straight_flushes,
            "flush": 4 * comb(of_a_suit, 3) - suited_trips - straight_flushes,
        }
    return 1 - sum(count * (PAYS[name][hit] + 1) for hit, count in ways.items()) / deals


def _pair(first: Card, second: Card) -> str | None:
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return "suited_pair"
    return "coloured_pair" if first.is_red == second.is_red else "mixed_pair"


def _poker_hand(*cards: Card) -> str | None:
    ranks, suited = frozenset(card.rank for card in cards), len({card.suit for card in cards}) == 1
    if len(ranks) == 1:
        return "suited_trips" if suited else "trips"
    if ranks in _STRAIGHTS:
        return "straight_flush" if suited else "straight"
    return "flush" if suited else None
