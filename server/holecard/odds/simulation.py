"""Rounds played through the real engine by a chart, to measure the house edge."""

from __future__ import annotations

from math import sqrt
from random import Random
from typing import NamedTuple

from holecard.blackjack import Game, Phase, Player, Rules
from holecard.cards import Shoe
from holecard.odds.chart import Chart
from holecard.odds.question import PLENTY

_SIGMAS_FOR_95_PERCENT = 1.96


class Tally(NamedTuple):
    """The sums of some rounds' nets and of their squares, in cents, so that adding tallies is exact."""

    bet: int
    rounds: int = 0
    net: int = 0
    squares: int = 0

    def plus(self, other: Tally) -> Tally:
        """Both tallies as one."""
        return Tally(self.bet, self.rounds + other.rounds, self.net + other.net, self.squares + other.squares)

    @property
    def house_edge(self) -> float:
        """What the house won, as a share of the first bets."""
        return -self.net / self.rounds / self.bet

    @property
    def margin(self) -> float:
        """Half the width of the edge's 95% confidence interval, taking rounds as independent."""
        variance = (self.squares - self.net**2 / self.rounds) / (self.rounds - 1)
        return _SIGMAS_FOR_95_PERCENT * sqrt(variance / self.rounds) / self.bet


def play_rounds(rules: Rules, chart: Chart, rounds: int, seed: str) -> Tally:
    """One player, who never lacks the chips for a move, bets the least each round."""
    player, bet = Player(stack=0), rules.min_bet
    game = Game(rules, shoe=Shoe(rules.decks, random=Random(seed)), players={0: player})
    net = squares = 0
    for _ in range(rounds):
        player.stack = (1 + PLENTY) * bet
        game.place_bet(0, bet)
        game.deal()
        while game.phase is not Phase.RESULT:
            hand = player.hands[player.open_hand or 0]
            game.play(0, chart.move_for(hand, game.dealer.upcard, game.legal_moves(0)))
        won = player.net or 0
        net, squares = net + won, squares + won * won
        game.next_round()
    return Tally(bet, rounds, net, squares)
