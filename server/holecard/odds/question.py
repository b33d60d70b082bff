"""A decision as the solver is asked it, which holds only what a spectator has seen, and what comes back."""

from collections.abc import Iterable, Sequence

import msgspec

from holecard.blackjack import BlackjackHand, Game, Move, Phase, Player, Rules
from holecard.blackjack.hand import POINTS
from holecard.blackjack.moves import open_moves, takes_a_turn
from holecard.cards import RANKS, Card
from holecard.cards.deck import STANDARD_CARDS

ACE, TEN = 1, 10
ALL_POINTS = range(ACE, TEN + 1)
# Enough to split to four hands and double each.
PLENTY = 7
# A hand that stops drawing at 17 ends, at most, with 16 and a ten.
_MOST_POINTS_HELD = 26
_CARDS = {points: Card(rank, "S") for points, rank in zip(ALL_POINTS, RANKS, strict=False)}


class Question(msgspec.Struct, frozen=True, kw_only=True):
    """`unseen` counts aces to tens, the hole card among them. It is after any peek, unless `insuring`."""

    rules: Rules
    unseen: tuple[int, ...]
    up: int
    hand: tuple[int, ...]
    insuring: bool = False
    # How many hands the seat plays, and how many more bets its stack covers.
    hands: int = 1
    spare_bets: int = PLENTY
    # The points that the table's other hands may yet take from the shoe.
    reserved: int = 0

    @property
    def moves(self) -> list[Move]:
        """What the engine would offer: nothing, if the hand takes no turn."""
        if self.insuring:
            return [Move.INSURE, Move.DECLINE]
        hand = hand_of(self.hand, from_split=self.hands > 1)
        player = Player(stack=self.spare_bets, bet=1, hands=[hand] * self.hands)
        return open_moves(player, 0, self.rules) if takes_a_turn(player, hand, self.rules) else []


class Answer(msgspec.Struct, frozen=True):
    """Each legal move's value. Those of `insure` and `decline` count the side bet alone.

    `win` is the chance that the hand wins when played on at its best; of a split, that one hand does.
    `dealer` is the chance of each final total, `blackjack` and `bust`, if the dealer draws out.
    """

    values: dict[Move, float]
    best: Move
    win: float | None
    dealer: dict[str, float]


class Verdict(msgspec.Struct):
    """A decision that was made. `cost` is how much less it was worth than the best, in cents."""

    seat: int
    cards: list[str]
    upcard: str
    move: Move
    best: Move
    cost: int


def hand_of(points: Iterable[int], *, from_split: bool = False) -> BlackjackHand:
    """A hand of such cards, for the engine to judge."""
    return BlackjackHand([_CARDS[each] for each in points], from_split=from_split)


def unseen_after(decks: int, seen: Iterable[int]) -> tuple[int, ...]:
    """A full shoe's counts, less these cards."""
    counts = [4 * decks] * 9 + [16 * decks]
    for points in seen:
        counts[points - 1] -= 1
    return tuple(counts)


def question_for(game: Game, seat: int, gone: Sequence[Card] | None = None) -> Question | None:
    """A seat's decision, or `None` if it has none or the discards were shuffled in mid-round.

    `gone` is the cards of the shoe's earlier rounds, where those are not the game's discards.
    """
    place, shoe = game.hand_on_turn(seat), game.dealer.shoe
    gone = shoe.discards if gone is None else gone
    if place is None or shoe.ran_out or len(gone) + len(game.drawn) > len(STANDARD_CARDS) * game.rules.decks:
        return None
    player = game.players[seat]
    return Question(
        rules=game.rules,
        unseen=unseen_after(game.rules.decks, points_of([*gone, *game.face_up_cards()])),
        up=POINTS[game.dealer.upcard.rank],
        hand=points_of(player.hands[place]),
        insuring=game.phase is Phase.INSURANCE,
        hands=len(player.hands),
        spare_bets=min(PLENTY, player.stack // player.bet),
        reserved=_reserved(game, seat, player.hands[place]),
    )


def _reserved(game: Game, seat: int, deciding: BlackjackHand) -> int:
    by_seat = {
        number: sum(
            _MOST_POINTS_HELD - held
            for hand in player.hands
            if not hand.finished and hand is not deciding and (held := sum(points_of(hand))) < 17
        )
        for number, player in game.players.items()
    }
    own = by_seat.pop(seat)
    return own + sum(max(by_seat[number] for number in box) for box in game.boxes(by_seat))


def points_of(cards: Iterable[Card]) -> tuple[int, ...]:
    """Each card's points, with 1 for an ace."""
    return tuple(POINTS[card.rank] for card in cards)
