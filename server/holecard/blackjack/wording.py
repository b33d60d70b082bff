"""Rules and outcomes in words, the same in the page and in the terminal."""

from functools import lru_cache

from holecard.blackjack.money import dollars
from holecard.blackjack.outcome import Outcome
from holecard.blackjack.rules import Rules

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

PRESET_WORDS = {
    "classic": "One deck, with doubles, splits, surrender and insurance",
    "plain": "One deck, and only hit or stand",
    "strip": "Six decks, with every move",
    "downtown": "Two decks; the dealer hits soft 17; no surrender",
    "european": "Six decks and no hole card; double 9 to 11",
}

_DOUBLING = {"any": "any two cards", "9-11": "9, 10 or 11", "10-11": "10 or 11"}


@lru_cache(maxsize=256)
def describe_rules(rules: Rules) -> tuple[str, ...]:
    """One short line for each rule in force, the most telling three first."""
    lines = [
        f"Blackjack pays {rules.blackjack_pays}",
        "Dealer hits soft 17" if rules.hit_soft_17 else "Dealer stands on 17",
        f"Bets {dollars(rules.min_bet)} to {dollars(rules.max_bet)}",
        f"Buy-in from {dollars(rules.smallest_buy_in)}",
        f"{rules.decks} deck{'s' * (rules.decks > 1)}, shuffled below {rules.shuffle_below} cards",
        _doubling(rules),
        *_splitting(rules),
        "Late surrender" if rules.surrender else "No surrender",
        "Insurance pays 2:1" if rules.insurance else "No insurance",
        "Dealer peeks for blackjack"
        if rules.hole_card
        else "No hole card: a dealer blackjack takes doubles and splits too",
        "You may hit on 21" if rules.hit_on_21 else "A hand stands by itself at 21",
        "Seats play in turn" if rules.turn_order == "seats" else "Everyone decides at once",
    ]
    return tuple(lines)


def _doubling(rules: Rules) -> str:
    if rules.double == "none":
        return "No doubling"
    after_split = ", also after a split" if rules.double_after_split else ", but not after a split"
    return f"Double on {_DOUBLING[rules.double]}{after_split if rules.max_hands > 1 else ''}"


def _splitting(rules: Rules) -> list[str]:
    if rules.max_hands == 1:
        return ["No splitting"]
    aces = "play like any hand" if rules.hit_split_aces else "get one card each"
    again = "may split again" if rules.resplit_aces and rules.max_hands > 2 else "do not split again"
    return [f"Split to {rules.max_hands} hands", f"Split aces {aces} and {again}"]
