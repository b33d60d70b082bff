"""The rules of blackjack, with no I/O and no clock. All money is integer cents."""

from holecard.blackjack.dealer import Dealer
from holecard.blackjack.felt import Phase
from holecard.blackjack.game import Game
from holecard.blackjack.hand import BlackjackHand
from holecard.blackjack.moves import Move
from holecard.blackjack.outcome import Outcome
from holecard.blackjack.player import Player
from holecard.blackjack.rules import PRESETS, Rules
from holecard.blackjack.turn_orders import PARTY_SEATS, SEATS
from holecard.refusal import Refusal

__all__ = [
    "PARTY_SEATS",
    "PRESETS",
    "SEATS",
    "BlackjackHand",
    "Dealer",
    "Game",
    "Move",
    "Outcome",
    "Phase",
    "Player",
    "Refusal",
    "Rules",
]
