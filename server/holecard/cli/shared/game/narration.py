"""A round in words."""

from collections.abc import Iterable, Iterator, Mapping

from holecard.blackjack import BlackjackHand, Game, Outcome, Player
from holecard.blackjack.game_events import Event
from holecard.blackjack.money import dollars, signed_dollars
from holecard.blackjack.wording import HIT_WORDS, OUTCOME_WORDS, SIDE_BET_WORDS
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
    events = [event for event in game.events if event["type"] in ("card", "move")]
    dealt: dict[int, list[str]] = {seat: [] for seat in game.players}
    for event in events[: 2 * len(dealt)]:
        dealt[event["seat"]].append(Card.parse(event["card"]).label)
    for seat, cards in dealt.items():
        player = game.players[seat]
        side = " and ".join(
            f"{dollars(amount)} on {SIDE_BET_WORDS[name]}" for name, amount in player.side.items()
        )
        on_box = "" if (box := game.box_of(seat)) is None else f" on box {box}"
        bets = dollars(player.bet) + on_box + (f", with {side}," if side else "")
        yield f"{who[seat]} bets {bets} and is dealt {' '.join(cards)}."
    yield f"The dealer shows {game.dealer.upcard.label}."
    yield from _tell_moves(events[2 * len(dealt) :], who)
    yield f"The dealer ends with {_labels(game.dealer.hand)} ({total_in_words(game.dealer.hand)})."
    for seat, player in game.players.items():
        for hand in player.hands:
            yield f"{who[seat]}: {_labels(hand)} ({total_in_words(hand)}). {result_in_words(hand)}."
        if player.insurance:
            yield f"{who[seat]}: {insurance_in_words(player)}."
        for name in player.side:
            yield f"{who[seat]}: {side_bet_in_words(player, name)}."
        if player.insurance or player.side or len(player.hands) > 1:
            yield f"{who[seat]} in all: {signed_dollars(player.net or 0)}."


def total_in_words(hand: BlackjackHand) -> str:
    """`16`, `soft 17` or `blackjack`."""
    if hand.is_blackjack:
        return "blackjack"
    return f"soft {hand.total}" if hand.is_soft and hand.total < 21 else str(hand.total)


def result_in_words(hand: BlackjackHand) -> str:
    """A settled hand's outcome and net: `Win (dealer bust), +$10`."""
    words = OUTCOME_WORDS[hand.outcome or Outcome.VOID]
    if (hand.net or 0) > 0 and hand.outcome is not Outcome.WIN:
        words = f"Win ({words.lower()})"
    return f"{words}, {signed_dollars(hand.net) if hand.net else 'bet returned'}"


def insurance_in_words(player: Player) -> str:
    """What a settled player's insurance came to."""
    net = (player.net or 0) - sum(hand.net or 0 for hand in player.hands) - sum(_side_nets(player).values())
    return f"Insurance, {signed_dollars(net) if net else 'returned'}"


def _side_nets(player: Player) -> dict[str, int]:
    is_void = player.hands[0].outcome is Outcome.VOID
    return {name: 0 if is_void else player.side_net(name) for name in player.side}


def side_bet_in_words(player: Player, name: str) -> str:
    """What one of a settled player's side bets came to."""
    hit, net = player.side_hits.get(name), _side_nets(player)[name]
    kind = f" ({HIT_WORDS[hit]})" if hit else ""
    return f"{SIDE_BET_WORDS[name]}{kind}, {signed_dollars(net) if net else 'returned'}"


def _tell_moves(events: list[Event], who: Mapping[int, str]) -> Iterator[str]:
    # At a party the cards come after all of a beat's moves, so each goes to its seat's latest line.
    lines: list[str] = []
    latest: dict[int, tuple[int, Event]] = {}
    for event in events:
        if event["type"] == "move":
            latest[event["seat"]] = len(lines), event
            lines.append(f"{who[event['seat']]} {_VERBS[event['move']]}")
            continue
        (line, move), card = latest[event["seat"]], Card.parse(event["card"]).label
        is_its_draw = move["move"] in ("hit", "double") and event["hand"] == move["hand"]
        lines[line] += f": {card}" if is_its_draw else f"; hand {event['hand'] + 1} gets {card}"
    return (line + "." for line in lines)


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)
