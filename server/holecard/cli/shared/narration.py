"""A round in words."""

from collections.abc import Iterable, Iterator, Mapping

from holecard.blackjack import BlackjackHand, Game, Outcome, Player
from holecard.blackjack.game import Event
from holecard.blackjack.money import dollars, signed_dollars
from holecard.blackjack.wording import OUTCOME_WORDS
from holecard.cards import Card

_VERBS = {
    "hit": "hits",
    "stand": "stands",
    "double": "doubles",
    "split": "splits",
    "surrender": "surrenders",
    "insure": "takes insurance",
    "decline": "declines insurance",
}


def tell_round(game: Game, names: Mapping[int, str]) -> Iterator[str]:
    """The lines that tell a settled round, from the events that it still holds."""
    who = {seat: names.get(seat, f"Seat {seat}") for seat in game.players}
    dealt: dict[int, list[str]] = {seat: [] for seat in game.players}
    events = [event for event in game.events if event["type"] in ("card", "move")]
    for event in events[: 2 * len(dealt)]:
        dealt[event["seat"]].append(Card.parse(event["card"]).label)
    for seat, cards in dealt.items():
        yield f"{who[seat]} bets {dollars(game.players[seat].bet)} and is dealt {' '.join(cards)}."
    yield f"The dealer shows {game.dealer.upcard.label}."
    yield from _tell_moves(events[2 * len(dealt) :], who)
    yield f"The dealer ends with {_labels(game.dealer.hand)} ({total_in_words(game.dealer.hand)})."
    for seat, player in game.players.items():
        for hand in player.hands:
            yield f"{who[seat]}: {_labels(hand)} ({total_in_words(hand)}). {result_in_words(hand)}."
        if player.insurance:
            yield f"{who[seat]}: {insurance_in_words(player)}."
        if player.insurance or len(player.hands) > 1:
            yield f"{who[seat]} in all: {signed_dollars(player.net or 0)}."


def total_in_words(hand: BlackjackHand) -> str:
    """`16`, `soft 17` or `blackjack`."""
    if hand.is_blackjack:
        return "blackjack"
    return f"soft {hand.total}" if hand.is_soft and hand.total < 21 else str(hand.total)


def result_in_words(hand: BlackjackHand) -> str:
    """A settled hand's outcome and net: `Dealer bust, +$10`."""
    words = OUTCOME_WORDS[hand.outcome or Outcome.VOID]
    return f"{words}, {signed_dollars(hand.net) if hand.net else 'bet returned'}"


def insurance_in_words(player: Player) -> str:
    """What a settled player's insurance came to."""
    net = (player.net or 0) - sum(hand.net or 0 for hand in player.hands)
    return f"Insurance, {signed_dollars(net) if net else 'returned'}"


def _tell_moves(events: list[Event], who: Mapping[int, str]) -> Iterator[str]:
    line = ""
    for event in events:
        if event["type"] == "move":
            if line:
                yield line + "."
            line, hand = f"{who[event['seat']]} {_VERBS[event['move']]}", event["hand"]
            draws = event["move"] in ("hit", "double")
        elif draws and event["hand"] == hand:
            line += f": {Card.parse(event['card']).label}"
        else:
            line += f"; hand {event['hand'] + 1} gets {Card.parse(event['card']).label}"
    if line:
        yield line + "."


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)
