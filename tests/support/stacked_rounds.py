"""Stacked shoes and whole rounds in one line."""

from collections import Counter
from random import Random

from holecard.blackjack import Game, Phase, Player, Rules
from holecard.cards import SUITS, Card, Deck, Shoe


def stacked(top, decks=1):
    """A full shoe that starts with these cards. A bare rank takes the next suit that is left."""
    left = Counter(list(Deck()) * decks)
    cards = []
    for text in top.split():
        choices = [Card(text, suit) for suit in SUITS] if len(text) == 1 else [Card.parse(text)]
        card = max(choices, key=left.get)
        assert left[card], f"the shoe has no {text} left"
        left[card] -= 1
        cards.append(card)
    rest = list(left.elements())
    Random(0).shuffle(rest)
    return Shoe(decks, cards=cards + rest, random=Random(0))


def deal(cards, seats=1, *, bet=1000, stack=100_000, **rules):
    """A game just dealt: a card to each seat, the upcard, a second to each, the hole card, and the draws."""
    chosen = Rules.from_dict(rules)
    game = Game(chosen, shoe=stacked(cards, chosen.decks), players={n: Player(stack) for n in range(seats)})
    for seat in range(seats):
        game.place_bet(seat, bet)
    game.deal()
    return game


def play(cards, *moves, **setup):
    """A settled game, given each seat's moves. It must use exactly these cards and moves."""
    game = deal(cards, len(moves), **setup)
    to_play = [seat_moves.split() for seat_moves in moves]
    while game.phase is not Phase.RESULT:
        seat = next(seat for seat in game.players if game.legal_moves(seat))
        game.play(seat, to_play[seat].pop(0))
    assert not any(to_play), f"moves left over: {to_play}"
    assert len(game.drawn) == len(cards.split()), f"drew {game.drawn}"
    return game


def outcomes(game):
    return [hand.outcome for player in game.players.values() for hand in player.hands]


def nets(game):
    return [player.net for player in game.players.values()]


def ranks(hand):
    return " ".join(card.rank for card in hand)
