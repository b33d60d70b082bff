"""Playing cards, fit for any card game."""

from holecard.cards.card import RANKS, SUITS, Card
from holecard.cards.deck import Deck, OutOfCards
from holecard.cards.hand import Hand
from holecard.cards.keyed import KeyedShuffler
from holecard.cards.shoe import Shoe

__all__ = ["RANKS", "SUITS", "Card", "Deck", "Hand", "KeyedShuffler", "OutOfCards", "Shoe"]
