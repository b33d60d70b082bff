"""The state of a game: who holds which cards, and who has to decide."""

from collections.abc import Iterable
from enum import StrEnum
from typing import cast

from holecard.blackjack.dealer import Dealer
from holecard.blackjack.game_events import Event, GameEvent
from holecard.blackjack.moves import Move, open_moves
from holecard.blackjack.player import Player
from holecard.blackjack.rules import Rules
from holecard.blackjack.turn_orders import MOST_HANDS_IN_A_BOX
from holecard.cards import Card, Shoe
from holecard.refusal import Refusal


class Phase(StrEnum):
    """Where a round stands."""

    BETTING = "betting"
    INSURANCE = "insurance"
    PLAYING = "playing"
    RESULT = "result"


class Felt:
    """A dealer, the players by seat, and the round so far. `Game` adds the ways to change them."""

    def __init__(self, rules: Rules, shoe: Shoe) -> None:
        self.rules, self.dealer, self.phase = rules, Dealer(shoe), Phase.BETTING
        self.players: dict[int, Player] = {}
        # This round so far, as its record needs it.
        self.drawn: list[Card] = []
        self.moves: list[tuple[int, Move]] = []
        # Where moves are sealed: those that wait for this beat's end, and those of the beats that have ended.
        # They are kept apart from the hands and chips, so that no view built from those can give one away.
        self.sealed: dict[int, Move] = {}
        self.beats: list[dict[int, Move]] = []
        # How many moves this beat takes, or 0 until that has been counted.
        self.beat_size = 0
        # What a spectator saw happen since `take_events`, or since the round opened.
        self.events: list[Event] = []

    def player_at(self, seat: int) -> Player:
        """The player in a seat, or `Refusal`."""
        if seat not in self.players:
            raise Refusal("not_seated", f"Nobody sits in seat {seat}.")
        return self.players[seat]

    def is_in_play(self, seat: int) -> bool:
        """Whether a seat holds cards that are not settled yet."""
        return self.phase is not Phase.RESULT and bool(self.player_at(seat).hands)

    def box_of(self, seat: int) -> int | None:
        """The box that a seat plays, where there are several."""
        return self.rules.order.box_of(seat, self.players[seat].box)

    def boxes(self, seats: Iterable[int]) -> list[list[int]]:
        """These seats in the groups that get the same cards, in the order of dealing."""
        return self.rules.order.boxes({seat: self.box_of(seat) for seat in seats})

    def hands_to_allow_for(self) -> int:
        """How many hands' worth of cards the shoe needs for a deal to the bets that are down."""
        boxes = self.boxes(seat for seat, player in self.players.items() if player.bet)
        return sum(min(len(box), MOST_HANDS_IN_A_BOX) for box in boxes)

    def turns(self) -> dict[int, int]:
        """The seats that have to decide now, each with the place of the hand in question."""
        if self.phase is Phase.INSURANCE:
            return {seat: 0 for seat in self.players if self.hand_on_turn(seat) is not None}
        turns: dict[int, int] = {}
        for seat, player in self.players.items() if self.phase is Phase.PLAYING else ():
            if seat not in self.sealed and (place := player.open_hand) is not None:
                turns[seat] = place
                if self.rules.order.one_at_a_time:
                    break
        return turns

    def hand_on_turn(self, seat: int) -> int | None:
        """Which of a seat's hands has to decide now, if any."""
        player = self.player_at(seat)
        if seat in self.sealed:
            return None
        if self.phase is Phase.INSURANCE:
            return 0 if player.asked_to_insure else None
        return self.turns().get(seat) if self.rules.order.one_at_a_time else player.open_hand

    def legal_moves(self, seat: int) -> list[Move]:
        """The moves that `Game.play` accepts from a seat now."""
        place = self.hand_on_turn(seat)
        return [] if place is None else open_moves(self.players[seat], place, self.rules)

    def face_up_cards(self) -> list[Card]:
        """The cards of this round that anyone can see, each once however many hold it."""
        cards = list(self.drawn)
        if self.dealer.hole_card_down:
            cards.remove(self.dealer.hand.cards[1])
        return cards

    def tell(self, event: GameEvent) -> None:
        """Note what a spectator has just seen."""
        self.events.append(cast(Event, event))

    def take_events(self) -> list[Event]:
        """What has happened since the last call, in order. None of it gives a hidden card away."""
        events, self.events = self.events, []
        return events
