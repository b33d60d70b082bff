"""A round of blackjack, from the bets to the payouts."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, cast

from holecard.blackjack.dealer import Dealer
from holecard.blackjack.game_events import GameEvent
from holecard.blackjack.hand import BlackjackHand
from holecard.blackjack.hand_play import CardsWanted, make_move, reach_next_decision
from holecard.blackjack.moves import ALL_MOVES, Move, objection, open_moves
from holecard.blackjack.outcome import Outcome
from holecard.blackjack.player import Player
from holecard.blackjack.rules import Rules
from holecard.cards import Card, OutOfCards, Shoe
from holecard.refusal import Refusal, either, refuse_unknown

Event = dict[str, Any]

_MOVES_BY_NAME = {move.value: move for move in ALL_MOVES}


class Phase(StrEnum):
    """Where a round stands."""

    BETTING = "betting"
    INSURANCE = "insurance"
    PLAYING = "playing"
    RESULT = "result"


class Game:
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
        self.rules = rules or Rules()
        self.dealer = Dealer(Shoe(self.rules.decks) if shoe is None else shoe)
        self.players: dict[int, Player] = {}
        self.phase = Phase.BETTING
        # This round so far, as its record needs it.
        self.drawn: list[Card] = []
        self.moves: list[tuple[int, Move]] = []
        # At a party: the moves that wait for this beat's end, and those of the beats that have ended.
        self.sealed: dict[int, Move] = {}
        self.beats: list[dict[int, Move]] = []
        # What a spectator saw happen since `take_events`, or since the round opened.
        self.events: list[Event] = []
        for seat, player in ({0: Player(self.rules.smallest_buy_in)} if players is None else players).items():
            self.add_player(seat, player)

    # Three buttons

    @property
    def player(self) -> Player:
        """The player in the first taken seat, whom the three buttons play."""
        return self.players[self._first_seat()]

    def deal_cards(self, bet: int | None = None) -> None:
        """Start a round with `bet`, or the smallest bet. Insurance is declined unasked."""
        bet = self.rules.min_bet if bet is None else bet
        if self.phase is Phase.RESULT:
            self.player.check_bet(bet, self.rules)
            self.next_round()
        self._require(Phase.BETTING, "deal")
        self.player.check_bet(bet, self.rules)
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
        self.players = dict(sorted({**self.players, seat: player}.items()))

    def remove_player(self, seat: int) -> Player:
        """Unseat a player who has no hand in play. A bet not yet dealt goes back to their stack."""
        player = self._player_at(seat)
        if self.is_in_play(seat):
            raise Refusal("wrong_phase", "A player with a hand in play stays until it is settled.")
        if self.phase is Phase.BETTING:
            player.set_bet(0)
        self._clear_away(player)
        return self.players.pop(seat)

    def check_bet(self, seat: int, amount: int, side: Mapping[str, int] | None = None) -> None:
        """Refuse what `place_bet` would, and change nothing."""
        self._require(Phase.BETTING, "bet")
        player = self._player_at(seat)
        if amount != 0 or side:
            player.check_bet(amount, self.rules, side)

    def place_bet(self, seat: int, amount: int, side: Mapping[str, int] | None = None) -> None:
        """Set a seat's bet and side bets for the coming deal; 0 takes them back."""
        self.check_bet(seat, amount, side)
        player = self.players[seat]
        player.set_bet(int(amount), side)
        if side:
            self._tell({"type": "bet", "seat": seat, "amount": amount, "side": dict(player.side)})
        else:
            self._tell({"type": "bet", "seat": seat, "amount": amount})

    def deal(self) -> None:
        """Deal to every seat with a bet, and go on until someone has to decide."""
        self._require(Phase.BETTING, "deal")
        seats = [seat for seat, player in self.players.items() if player.bet]
        if not seats:
            raise Refusal("no_bets", "Nobody has bet.")
        if self.dealer.shuffle_before_deal(self.rules.order.hands_to_allow_for(len(seats))):
            self._tell({"type": "shuffle"})
        for seat in seats:
            self.players[seat].hands = [BlackjackHand(bet=self.players[seat].bet)]
        groups = [dict.fromkeys(group, 0) for group in self.rules.order.dealt_together(seats)]
        try:
            for group in groups:
                self._deal_to(group)
            self._deal_to_dealer()
            for group in groups:
                self._deal_to(group)
            if self.rules.hole_card:
                self._deal_to_dealer(face_down=True)
            if self.rules.side_bets:
                self._judge_side_bets()
            self._offer_insurance()
        except OutOfCards:
            self._settle(void=True)

    def is_in_play(self, seat: int) -> bool:
        """Whether a seat holds cards that are not settled yet."""
        return self.phase is not Phase.RESULT and bool(self._player_at(seat).hands)

    def turns(self) -> dict[int, int]:
        """The seats that have to decide now, each with the place of the hand in question."""
        if self.phase is Phase.INSURANCE:
            return {seat: 0 for seat, each in self.players.items() if self._has_yet_to_seal(seat, each)}
        turns: dict[int, int] = {}
        if self.phase is not Phase.PLAYING:
            return turns
        sealed, one_at_a_time = self.sealed, self.rules.order.one_at_a_time
        for seat, player in self.players.items():
            if seat not in sealed and (place := player.open_hand) is not None:
                turns[seat] = place
                if one_at_a_time:
                    break
        return turns

    def hand_on_turn(self, seat: int) -> int | None:
        """Which of a seat's hands has to decide now, if any."""
        player = self._player_at(seat)
        if self.phase is Phase.INSURANCE:
            return 0 if self._has_yet_to_seal(seat, player) else None
        if self.phase is Phase.PLAYING and not self.rules.order.one_at_a_time:
            return None if seat in self.sealed else player.open_hand
        return self.turns().get(seat)

    def face_up_cards(self) -> list[Card]:
        """The cards of this round that anyone can see, each once however many hold it."""
        if self.rules.order.sharing:
            return [*self.drawn[:3], *self.drawn[3 + self.dealer.hole_card_down :]]
        held = [card for player in self.players.values() for hand in player.hands for card in hand]
        return [*filter(None, self.dealer.shown_cards), *held]

    def legal_moves(self, seat: int) -> list[Move]:
        """The moves that `play` accepts from a seat now."""
        player, place = self._player_at(seat), self.hand_on_turn(seat)
        return [] if place is None else open_moves(player, place, self.rules)

    def play(self, seat: int, move: Move | str) -> None:
        """Make a seat's move, and go on until someone has to decide or the round is settled.

        At a party it is sealed, and changes nothing else until everyone else has chosen.
        """
        if move not in ALL_MOVES:
            refuse_unknown("illegal_move", "move", [move], ALL_MOVES)
        move, player, place = _MOVES_BY_NAME[move], self._player_at(seat), self.hand_on_turn(seat)
        if place is None:
            raise Refusal("not_your_turn", f"Seat {seat} cannot {move}: it is not on turn.")
        if reason := objection(move, player, player.hands[place], self.rules):
            raise Refusal(
                "illegal_move", f"Cannot {move}: {reason}. Choose {either(self.legal_moves(seat))}."
            )
        self.moves.append((seat, move))
        try:
            if self.rules.order.sharing:
                self._seal(seat, move)
            elif self.phase is Phase.INSURANCE:
                self._answer_insurance({seat: move})
            else:
                self._play_hands({seat: move})
        except OutOfCards:
            self._settle(void=True)

    def withdraw_insurance(self, seat: int) -> None:
        """Go on as if a seat had not been offered it."""
        self.players[seat].asked_to_insure = False
        self._peek_once_all_have_answered()

    def next_round(self) -> None:
        """Clear a settled round away, shuffle if it is due, and open the betting."""
        self._require(Phase.RESULT, "start the next round")
        for player in self.players.values():
            self._clear_away(player)
        dealers = self.dealer.hand.clear()
        self.dealer.shoe.discard(self.drawn if self.rules.order.sharing else dealers)
        self.drawn, self.moves, self.beats, self.events = [], [], [], []
        self.phase = Phase.BETTING
        if self.dealer.shuffle_after_round(self.rules):
            self._tell({"type": "shuffle"})

    def change_rules(self, rules: Rules) -> None:
        """Play on under other rules, from a fresh shoe. No bet may be down."""
        if self.phase is not Phase.BETTING or any(player.bet for player in self.players.values()):
            raise Refusal("wrong_phase", "Rules change only between rounds, with no bet down.")
        if max(self.players, default=0) >= rules.order.seats:
            message = f"Those rules have {rules.order.seats} seats, and someone sits beyond them."
            raise Refusal("bad_seat", message)
        self.rules = rules
        self.dealer.shoe = Shoe(rules.decks, random=self.dealer.shoe.random)
        self._tell({"type": "shuffle"})

    def take_events(self) -> list[Event]:
        """What has happened since the last call, in order. None of it gives a hidden card away."""
        events, self.events = self.events, []
        return events

    # The round's steps, in their order

    def _judge_side_bets(self) -> None:
        for seat, player in self.players.items():
            if player.side:
                player.judge_side_bets(self.dealer.upcard)
                for name, hit in player.side_hits.items():
                    amount = player.side_net(name)
                    self._tell({"type": "side_win", "seat": seat, "bet": name, "hit": hit, "amount": amount})

    def _offer_insurance(self) -> None:
        self.phase = Phase.INSURANCE
        if self.rules.insurance and self.dealer.upcard.rank == "A":
            for player in self.players.values():
                player.asked_to_insure = bool(player.hands) and player.may_insure(self.rules)
        self._peek_once_all_have_answered()

    def _answer_insurance(self, answers: dict[int, Move]) -> None:
        for seat, move in answers.items():
            self._tell({"type": "move", "seat": seat, "hand": 0, "move": move.value})
            self.players[seat].asked_to_insure = False
            if move is Move.INSURE:
                self.players[seat].insure()
        self._peek_once_all_have_answered()

    def _peek_once_all_have_answered(self) -> None:
        if any(player.asked_to_insure for player in self.players.values()):
            return
        if self.dealer.peeks:
            self._tell({"type": "peek"})
            if self.dealer.hand.is_blackjack:
                self._settle()
                return
        self.phase = Phase.PLAYING
        self._play_on(
            {seat: reach_next_decision(player, self.rules) for seat, player in self.players.items()}
        )

    def _seal(self, seat: int, move: Move) -> None:
        self.sealed[seat] = move
        self._tell({"type": "sealed", "seat": seat})
        if any(self._has_yet_to_seal(other, player) for other, player in self.players.items()):
            return
        moves, self.sealed = dict(sorted(self.sealed.items())), {}
        if self.phase is Phase.INSURANCE:
            return self._answer_insurance(moves)
        self.beats.append(moves)
        self._tell({"type": "beat", "beat": len(self.beats)})
        self._play_hands(moves)

    def _has_yet_to_seal(self, seat: int, player: Player) -> bool:
        if seat in self.sealed:
            return False
        return player.asked_to_insure if self.phase is Phase.INSURANCE else player.open_hand is not None

    def _play_hands(self, moves: dict[int, Move]) -> None:
        wanted = {}
        for seat, move in moves.items():
            player = self.players[seat]
            place = player.open_hand or 0
            self._tell({"type": "move", "seat": seat, "hand": place, "move": move.value})
            wanted[seat] = make_move(player, place, move, self.rules)
        self._play_on(wanted)

    def _play_on(self, wanted: dict[int, CardsWanted]) -> None:
        """The first card goes to each of these seats that wants one, the second to each that wants more."""
        while takers := {
            seat: place for seat, places in wanted.items() if (place := next(places, None)) is not None
        }:
            self._deal_to(takers)
        self._finish_once_all_have_played()

    def _finish_once_all_have_played(self) -> None:
        for player in self.players.values():
            if player.open_hand is not None:
                return
        self._turn_hole_card()
        if not self.rules.hole_card:
            self._deal_to_dealer()
        if any(hand.is_live for player in self.players.values() for hand in player.hands):
            while self.dealer.must_hit(self.rules):
                self._deal_to_dealer()
        self._settle()

    def _settle(self, *, void: bool = False) -> None:
        self._turn_hole_card()
        self.phase = Phase.RESULT
        for seat, player in self.players.items():
            if player.hands:
                player.settle(self.dealer.hand, self.rules, void=void)
                self._tell({"type": "settle", "seat": seat, "net": player.net or 0})

    # Cards

    def _draw(self) -> Card:
        was_empty = len(self.dealer.shoe) == 0
        self.drawn.append(self.dealer.shoe.draw())
        if was_empty:
            self._tell({"type": "shuffle_discards"})
        return self.drawn[-1]

    def _deal_to(self, takers: dict[int, int]) -> None:
        card = self._draw()
        for seat, place in takers.items():
            hand = self.players[seat].hands[place]
            hand.add(card)
            self._tell({"type": "card", "seat": seat, "hand": place, "card": card.code, "total": hand.total})

    def _clear_away(self, player: Player) -> None:
        cards = player.clear()
        # Shared cards are discarded once, with the round.
        if not self.rules.order.sharing:
            self.dealer.shoe.discard(cards)

    def _deal_to_dealer(self, *, face_down: bool = False) -> None:
        card = self._draw()
        self.dealer.hand.add(card)
        self.dealer.hole_card_down = face_down
        total = None if face_down or len(self.dealer.hand) == 1 else self.dealer.hand.total
        self._tell({"type": "dealer_card", "card": None if face_down else str(card), "total": total})

    def _turn_hole_card(self) -> None:
        if self.dealer.hole_card_down:
            self.dealer.hole_card_down = False
            self._tell(
                {"type": "reveal", "card": str(self.dealer.hand.cards[1]), "total": self.dealer.hand.total}
            )

    def _tell(self, event: GameEvent) -> None:
        self.events.append(cast(Event, event))

    def _require(self, phase: Phase, action: str) -> None:
        if self.phase is not phase:
            raise Refusal("wrong_phase", f"Cannot {action} in the {self.phase} phase: wait for {phase}.")

    def _player_at(self, seat: int) -> Player:
        if seat not in self.players:
            raise Refusal("not_seated", f"Nobody sits in seat {seat}.")
        return self.players[seat]

    def _first_seat(self) -> int:
        return min(self.players, default=0)
