"""What a move does to a seat's hands. It asks for cards and draws none, so that seats can share them."""

from collections.abc import Iterator

from holecard.blackjack.moves import Move, takes_a_turn
from holecard.blackjack.player import Player
from holecard.blackjack.rules import Rules

# Each is the place of a hand that must be given a card before the next is asked for.
CardsWanted = Iterator[int]

_FINISHING, _DRAWING = (Move.STAND, Move.DOUBLE, Move.SURRENDER), (Move.HIT, Move.DOUBLE)


def make_move(player: Player, place: int, move: Move, rules: Rules) -> CardsWanted:
    """Make a legal move on the hand at `place`, and go on to the seat's next decision."""
    hand = player.hands[place]
    hand.finished = move in _FINISHING
    hand.surrendered = move is Move.SURRENDER
    if move is Move.SPLIT:
        player.split(place)
    if move is Move.DOUBLE:
        player.double(place)
    if move in _DRAWING:
        yield place
    yield from reach_next_decision(player, rules)


def reach_next_decision(player: Player, rules: Rules) -> CardsWanted:
    """Finish the hands that have nothing to decide, up to the first that has."""
    while (place := player.open_hand) is not None:
        hand = player.hands[place]
        if len(hand) == 1:
            yield place
        if takes_a_turn(player, hand, rules):
            return
        hand.finished = True
