"""Rules and outcomes in words: English for the terminal, and keys for the page."""

from collections.abc import Iterator
from typing import TypedDict

from holecard.blackjack.dealer import CARDS_PER_HAND
from holecard.blackjack.money import dollars
from holecard.blackjack.outcome import Outcome
from holecard.blackjack.rules import Rules
from holecard.blackjack.side_bets import PAYS, side_bet_edge

OUTCOME_WORDS = {
    Outcome.VOID: "Void",
    Outcome.SURRENDER: "Surrendered",
    Outcome.BUST: "Bust",
    Outcome.BLACKJACK: "Blackjack",
    Outcome.DEALER_BLACKJACK: "Dealer blackjack",
    Outcome.PUSH: "Push",
    Outcome.TWENTY_ONE: "Twenty-one",
    Outcome.DEALER_BUST: "Dealer bust",
    Outcome.WIN: "Win",
    Outcome.LOSE: "Lose",
}

SIDE_BET_WORDS = {"pairs": "Pairs", "poker": "21+3"}
HIT_WORDS = {
    "suited_pair": "same suit",
    "coloured_pair": "same colour",
    "mixed_pair": "mixed",
    "suited_trips": "suited trips",
    "straight_flush": "straight flush",
    "trips": "trips",
    "straight": "straight",
    "flush": "flush",
}

_DOUBLING = {"any": "any two cards", "9-11": "9, 10 or 11", "10-11": "10 or 11"}
# For each rule that is on or off: its words and key when on, and when off.
_SWITCHES = {
    "hit_soft_17": (("Dealer hits soft 17", "hits_soft_17"), ("Dealer stands on 17", "stands_on_17")),
    "surrender": (("Late surrender", "surrender"), ("No surrender", "no_surrender")),
    "insurance": (("Insurance pays 2:1", "insurance"), ("No insurance", "no_insurance")),
    "hit_on_21": (("You may hit on 21", "hit_on_21"), ("A hand stands by itself at 21", "stand_on_21")),
    "hole_card": (
        ("Dealer peeks for blackjack", "peek"),
        ("No hole card: a dealer blackjack takes doubles and splits too", "no_hole_card"),
    ),
}


class RuleLine(TypedDict):
    """One rule in force, for a page to word. Money in `params` is cents."""

    key: str
    params: dict[str, str | int]


def describe_rules(rules: Rules) -> tuple[str, ...]:
    """One short line for each rule in force, the most telling three first."""
    return tuple(words for words, _ in _lines(rules))


def rule_lines(rules: Rules) -> list[RuleLine]:
    """The same lines as keys and parameters."""
    return [line for _, line in _lines(rules)]


def _line(words: str, key: str, **params: str | int) -> tuple[str, RuleLine]:
    return words, {"key": key, "params": params}


def _lines(rules: Rules) -> Iterator[tuple[str, RuleLine]]:
    low, high, buy_in = rules.min_bet, rules.max_bet, rules.smallest_buy_in
    yield _line(f"Blackjack pays {rules.blackjack_pays}", "blackjack_pays", pays=rules.blackjack_pays)
    yield _switch(rules, "hit_soft_17")
    yield _line(f"Bets {dollars(low)} to {dollars(high)}", "bets", low=low, high=high)
    if rules.max_buy_in is None:
        yield _line(f"Buy-in from {dollars(buy_in)}", "buy_in", low=buy_in)
    else:
        words = f"Buy-in {dollars(buy_in)} to {dollars(rules.max_buy_in)}"
        yield _line(words, "buy_in_between", low=buy_in, high=rules.max_buy_in)
    yield _shuffling(rules)
    yield _doubling(rules)
    yield from _splitting(rules)
    yield from (_switch(rules, name) for name in ("surrender", "insurance", "hole_card", "hit_on_21"))
    yield _line(rules.order.rule_words, rules.order.rule_key, **rules.order.rule_params)
    if rules.side_bets:
        yield from (_side_bet(name, rules.decks) for name in PAYS)


def _switch(rules: Rules, name: str) -> tuple[str, RuleLine]:
    on, off = _SWITCHES[name]
    return _line(*(on if getattr(rules, name) else off))


def _side_bet(name: str, decks: int) -> tuple[str, RuleLine]:
    edge = side_bet_edge(name, decks)
    pays = ", ".join(f"{HIT_WORDS[hit]} {odds}:1" for hit, odds in PAYS[name].items())
    words = f"Side bet {SIDE_BET_WORDS[name]} pays {pays}; house edge {edge:.3%}"
    return _line(words, f"side_{name}", edge_per_100k=round(edge * 100_000), **PAYS[name])


def _shuffling(rules: Rules) -> tuple[str, RuleLine]:
    words = f"{rules.decks} deck{'s' * (rules.decks > 1)}, shuffled below {rules.shuffle_below} cards"
    if rules.shuffle_below < CARDS_PER_HAND * (rules.order.most_hands + 1):
        words += f", or below {CARDS_PER_HAND} for each hand to be dealt"
    return _line(words, "shuffle", decks=rules.decks, below=rules.shuffle_below, per_hand=CARDS_PER_HAND)


def _doubling(rules: Rules) -> tuple[str, RuleLine]:
    if rules.double == "none":
        return _line("No doubling", "no_doubling")
    words = f"Double on {_DOUBLING[rules.double]}"
    if rules.max_hands == 1:
        return _line(words, "double", on=rules.double)
    if rules.double_after_split:
        return _line(f"{words}, also after a split", "double_after_split", on=rules.double)
    return _line(f"{words}, but not after a split", "double_before_split", on=rules.double)


def _splitting(rules: Rules) -> Iterator[tuple[str, RuleLine]]:
    if rules.max_hands == 1:
        yield _line("No splitting", "no_splitting")
        return
    yield _line(f"Split to {rules.max_hands} hands", "split", hands=rules.max_hands)
    hit, again = rules.hit_split_aces, rules.resplit_aces and rules.max_hands > 2
    aces = "play like any hand" if hit else "get one card each"
    words = f"Split aces {aces} and {'may' if again else 'do not'} split again"
    yield _line(words, "split_aces", hit=int(hit), again=int(again))
