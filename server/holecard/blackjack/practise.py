"""A hand to practise on. Seeds decide all its cards, so it can be played again and is never stored."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from holecard.blackjack.felt import Phase
from holecard.blackjack.game import Game
from holecard.blackjack.hand import BlackjackHand
from holecard.blackjack.moves import Move
from holecard.blackjack.player import Player
from holecard.blackjack.rules import Rules
from holecard.cards import Shoe
from holecard.refusal import Refusal

SEAT = 0
# Nearly half of all deals are obvious, and a learner needs only a few of those.
_OBVIOUS_DEALS_KEPT = 0.3

Seed = Annotated[int, Meta(ge=0, le=2**32 - 1)]


class SeededMove(Struct, forbid_unknown_fields=True):
    """The shoe is shuffled by `seed` before the move, so a decision that is tried again draws other cards."""

    move: Move
    seed: Seed


def play_practise_hand(rules: Rules, seed: int, moves: list[SeededMove]) -> Game:
    """A deal from a full shoe that has a decision, after these moves. It never insures, and stands on 21."""
    game = _deal(rules, Random(seed))
    for made, each in enumerate(moves):
        if game.phase is Phase.RESULT:
            raise Refusal("illegal_move", f"The hand is over after {made} of these {len(moves)} moves.")
        game.dealer.shoe.random = Random(each.seed)
        game.dealer.shoe.shuffle()
        game.play(SEAT, each.move)
        while (place := game.hand_on_turn(SEAT)) is not None and game.player.hands[place].total == 21:
            game.stand()
    return game


def _deal(rules: Rules, random: Random) -> Game:
    while True:
        # Enough to split to the most hands and double each.
        player = Player(2 * rules.max_hands * rules.min_bet)
        game = Game(rules, shoe=Shoe(rules.decks, random=random), players={SEAT: player})
        game.deal_cards()
        if game.phase is Phase.RESULT:
            continue
        if not _is_obvious(player.hands[0]) or random.random() < _OBVIOUS_DEALS_KEPT:
            return game


def _is_obvious(hand: BlackjackHand) -> bool:
    return hand.total == 20 or not (hand.is_soft or hand.is_pair or 9 <= hand.total <= 16)
