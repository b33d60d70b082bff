"""What can be asked of a game of blackjack, and when that is refused."""

from collections.abc import Mapping

from holecard.blackjack import round_steps
from holecard.blackjack.felt import Felt, Phase
from holecard.blackjack.game_events import BetEvent
from holecard.blackjack.moves import ALL_MOVES, Move, objection
from holecard.blackjack.outcome import Outcome
from holecard.blackjack.player import Player
from holecard.blackjack.rules import Rules
from holecard.cards import OutOfCards, Shoe
from holecard.refusal import Refusal, either, refuse_unknown


class Game(Felt):
    """A dealer and the players, by seat. Whatever is not allowed raises `Refusal`.

    `Game()` seats one player, for `deal_cards`, `hit`, `stand` and `get_game_status`.
    A full table calls `place_bet`, `deal`, `play` and `next_round`.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        shoe: Shoe | None = None,
        players: Mapping[int, Player] | None = None,
    ) -> None:
        rules = rules or Rules()
        super().__init__(rules, Shoe(rules.decks) if shoe is None else shoe)
        players = {0: Player(self.rules.smallest_buy_in)} if players is None else players
        for seat in sorted(players):
            self.add_player(seat, players[seat])

    # One player

    @property
    def player(self) -> Player:
        """The player in the first taken seat, whom `deal_cards`, `hit` and `stand` play for."""
        return self.players[self._first_seat()]

    def deal_cards(self, bet: int | None = None) -> None:
        """Start a round with `bet`, or the smallest bet. Insurance is declined unasked."""
        bet = self.rules.min_bet if bet is None else bet
        if self.phase is not Phase.RESULT:
            self._require(Phase.BETTING, "deal")
        self.player.check_bet(bet, self.rules)
        if self.phase is Phase.RESULT:
            self.next_round()
        self.place_bet(self._first_seat(), bet)
        self.deal()
        for seat in self.turns() if self.phase is Phase.INSURANCE else ():
            self.play(seat, Move.DECLINE)

    def hit(self) -> None:
        """Take a card."""
        self.play(self._first_seat(), Move.HIT)

    def stand(self) -> None:
        """Take no more cards."""
        self.play(self._first_seat(), Move.STAND)

    def get_game_status(self) -> Outcome | None:
        """`None` until the hand is over, and then its outcome."""
        return self.player.hands[0].outcome if self.player.hands else None

    # A full table

    def add_player(self, seat: int, player: Player) -> None:
        """Seat a player, in any phase. They play from the next deal."""
        if not 0 <= seat < self.rules.order.seats:
            raise Refusal("bad_seat", f"Seats are 0 to {self.rules.order.seats - 1}, not {seat}.")
        if seat in self.players:
            raise Refusal("seat_taken", f"Seat {seat} is taken.")
        is_last = seat > next(reversed(self.players), -1)
        self.players[seat] = player
        if not is_last:
            self.players = {each: self.players[each] for each in sorted(self.players)}

    def remove_player(self, seat: int) -> Player:
        """Unseat a player who has no hand in play. A bet not yet dealt goes back to their stack."""
        player = self.player_at(seat)
        if self.is_in_play(seat):
            raise Refusal("wrong_phase", "A player with a hand in play stays until it is settled.")
        if self.phase is Phase.BETTING:
            player.set_bet(0)
        self._clear_away(player)
        return self.players.pop(seat)

    def check_bet(
        self,
        seat: int,
        amount: int,
        side: Mapping[str, int] | None = None,
        box: int | None = None,
        *,
        chips: int | None = None,
    ) -> None:
        """Refuse what `place_bet` would, were these `chips` the seat's, and change nothing."""
        self._require(Phase.BETTING, "bet")
        player = self.player_at(seat)
        if box not in (None, *range(boxes := self.rules.boxes)):
            message = f"box must be {either(range(boxes))} at this table, not {box}."
            raise Refusal("bad_message", message, "no_such_box", boxes=boxes)
        if amount != 0 or side:
            (player if chips is None else Player(chips)).check_bet(amount, self.rules, side)

    def place_bet(
        self, seat: int, amount: int, side: Mapping[str, int] | None = None, box: int | None = None
    ) -> None:
        """Set a seat's bet and side bets for the coming deal; 0 takes them back. A `box` stays picked."""
        self.check_bet(seat, amount, side, box)
        player = self.players[seat]
        player.set_bet(int(amount), side)
        if box is not None:
            player.box = self.rules.order.box_of(seat, box)
        event: BetEvent = {"type": "bet", "seat": seat, "amount": amount}
        if side:
            event["side"] = dict(player.side)
        if (box := self.box_of(seat)) is not None:
            event["box"] = box
        self.tell(event)

    def deal(self) -> None:
        """Deal to every seat with a bet, and go on until someone has to decide."""
        self._require(Phase.BETTING, "deal")
        seats = [seat for seat, player in self.players.items() if player.bet]
        if not seats:
            raise Refusal("no_bets", "Nobody has bet.")
        if self.dealer.is_short_for(self.hands_to_allow_for()):
            self.dealer.shoe.shuffle()
            self.tell({"type": "shuffle"})
        try:
            round_steps.deal(self, seats)
        except OutOfCards:
            round_steps.settle(self, void=True)

    def play(self, seat: int, move: Move | str) -> None:
        """Make a seat's move, and go on until someone has to decide or the round is settled.

        A sealed move changes nothing else until everyone else has chosen.
        """
        if move not in ALL_MOVES:
            refuse_unknown("illegal_move", "move", [move], ALL_MOVES)
        move, player, place = Move(move), self.player_at(seat), self.hand_on_turn(seat)
        if place is None:
            raise Refusal("not_your_turn", f"Seat {seat} cannot {move}: it is not on turn.")
        if reason := objection(move, player, player.hands[place], self.rules):
            raise Refusal(
                "illegal_move", f"Cannot {move}: {reason}. Choose {either(self.legal_moves(seat))}."
            )
        self.moves.append((seat, move))
        try:
            round_steps.take_move(self, seat, move)
        except OutOfCards:
            round_steps.settle(self, void=True)

    def next_round(self) -> None:
        """Clear a settled round away, shuffle if it is due, and open the betting."""
        self._require(Phase.RESULT, "start the next round")
        for player in self.players.values():
            self._clear_away(player)
        dealers = self.dealer.hand.clear()
        self.dealer.shoe.discard(self.drawn if self.rules.order.shares_cards else dealers)
        self.drawn, self.moves, self.beats, self.events = [], [], [], []
        self.phase = Phase.BETTING
        if self.dealer.is_due_to_shuffle(self.rules):
            self.dealer.shoe.shuffle()
            self.tell({"type": "shuffle"})

    def change_rules(self, rules: Rules) -> None:
        """Play on under other rules, from a fresh shoe. No bet may be down."""
        if self.phase is not Phase.BETTING or any(player.bet for player in self.players.values()):
            raise Refusal("wrong_phase", "Rules change only between rounds, with no bet down.")
        if max(self.players, default=0) >= rules.order.seats:
            message = f"Those rules have {rules.order.seats} seats, and someone sits beyond them."
            raise Refusal("bad_seat", message)
        self.rules = rules
        self.dealer.shoe = Shoe(rules.decks, random=self.dealer.shoe.random)
        self.tell({"type": "shuffle"})

    def _clear_away(self, player: Player) -> None:
        cards = player.clear()
        # Shared cards are discarded once, with the round.
        if not self.rules.order.shares_cards:
            self.dealer.shoe.discard(cards)

    def _require(self, phase: Phase, action: str) -> None:
        if self.phase is not phase:
            raise Refusal("wrong_phase", f"Cannot {action} in the {self.phase} phase: wait for {phase}.")

    def _first_seat(self) -> int:
        return min(self.players, default=0)
