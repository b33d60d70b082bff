"""Round records: writing a round down, and playing it again through the engine."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from holecard.blackjack.felt import Phase
from holecard.blackjack.game import Game
from holecard.blackjack.player import Player
from holecard.blackjack.round_steps import peek_once_all_have_answered
from holecard.blackjack.rules import HIGHEST_CONTEST_LIMIT, Rules
from holecard.cards import Card, Shoe
from holecard.cards.deck import STANDARD_CARDS
from holecard.refusal import Refusal, either


class RecordedSeat(msgspec.Struct, kw_only=True, omit_defaults=True):
    """A seat's first bet, any `side` bets, its `stack` before making them, and its `box` of several."""

    seat: int
    stack: Annotated[int, msgspec.Meta(ge=0)]
    bet: int
    side: dict[str, int] = {}
    box: int | None = None


class RecordedMove(msgspec.Struct):
    """One decision."""

    seat: int
    move: str


class RoundRecord(msgspec.Struct, kw_only=True):
    """All that a round depends on: `cards` in the order drawn, and `moves` in the order applied."""

    rules: dict[str, Any] = {}
    seats: Annotated[list[RecordedSeat], msgspec.Meta(min_length=1)]
    cards: list[str]
    moves: list[RecordedMove] = []


def read_record(fields: object) -> RoundRecord:
    """Check the shape of a record decoded from JSON. Fields that it does not know are ignored."""
    try:
        return msgspec.convert(fields, RoundRecord)
    except msgspec.ValidationError as error:
        raise Refusal("bad_record", f"Not a round record: {error}.") from None


def record_round(game: Game) -> RoundRecord:
    """The record of a round that has just been settled."""
    return RoundRecord(
        rules=game.rules.as_recorded(),
        seats=[
            RecordedSeat(
                seat=seat,
                stack=player.stack - player.net,
                bet=player.bet,
                side=player.side,
                box=game.box_of(seat),
            )
            for seat, player in game.players.items()
            if player.net is not None
        ],
        cards=[str(card) for card in game.drawn],
        moves=[RecordedMove(seat, move.value) for seat, move in game.moves],
    )


def replay(record: RoundRecord) -> Game:
    """Play a record and return the settled game. Raises `Refusal` unless it is one whole, legal round."""
    *_, game = play_through(record)
    return game


def play_through(record: RoundRecord) -> Iterator[Game]:
    """Like `replay`, but yields the one game as it stands after the deal and after each move."""
    rules = Rules.from_dict(record.rules, highest_limit=HIGHEST_CONTEST_LIMIT)
    game = Game(rules, shoe=_RecordedShoe(rules.decks, record.cards), players={})
    for entry in sorted(record.seats, key=lambda entry: entry.seat):
        game.add_player(entry.seat, Player(entry.stack))
        try:
            game.players[entry.seat].check_bet(entry.bet, rules, entry.side)
            game.place_bet(entry.seat, entry.bet, entry.side, entry.box)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"Seat {entry.seat}: {refusal}") from None
    game.deal()
    _pass_over_even_money(game, record)
    yield game
    for played, step in enumerate(record.moves):
        if game.phase is Phase.RESULT:
            total = len(record.moves)
            raise Refusal("bad_record", f"Moves left over: the round ends after {played} of {total}.")
        try:
            game.play(step.seat, step.move)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"Move {played + 1}, by seat {step.seat}: {refusal}") from None
        yield game
    for seat in game.players:
        if moves := game.legal_moves(seat):
            raise Refusal("bad_record", f"Moves missing: seat {seat} has yet to {either(moves)}.")
    if unused := [str(card) for card in game.dealer.shoe]:
        raise Refusal("bad_record", f"Cards left over: {' '.join(unused)}.")


def _pass_over_even_money(game: Game, record: RoundRecord) -> None:
    """Older tables offered it only to those with the chips to insure, so their records have no answer."""
    if game.phase is Phase.INSURANCE:
        answered = {step.seat for step in record.moves}
        for seat in game.turns().keys() - answered:
            if game.players[seat].stack < game.players[seat].bet // 2:
                game.players[seat].asked_to_insure = False
                peek_once_all_have_answered(game)


def round_result(game: Game) -> dict[str, Any]:
    """A settled round's cards, outcomes and nets, as `holecard replay --json` prints them."""
    return {
        "dealer": {"cards": [str(card) for card in game.dealer.hand]},
        "seats": [
            {
                "seat": seat,
                "net": player.net,
                "hands": [
                    {"cards": [str(card) for card in hand], "outcome": str(hand.outcome)}
                    for hand in player.hands
                ],
            }
            for seat, player in game.players.items()
            if player.hands
        ],
    }


class _RecordedShoe(Shoe):
    def __init__(self, decks: int, typed_cards: list[str]) -> None:
        try:
            cards = [Card.parse(text) for text in typed_cards]
        except ValueError as error:
            raise Refusal("bad_record", str(error)) from None
        for card, copies in Counter(cards).items():
            if copies > decks:
                raise Refusal("bad_record", f"{card} is drawn {copies} times, but the shoe holds {decks}.")
        super().__init__(decks, cards=cards)
        self._recorded = len(cards)

    def shuffle(self) -> None:
        # The record's order already takes in every shuffle.
        pass

    def draw(self) -> Card:
        # Running out is a void round only if the whole shoe was drawn.
        if len(self) == 0 and self._recorded < len(STANDARD_CARDS) * self.decks:
            raise Refusal("bad_record", f"Cards missing: the round needs more than its {self._recorded}.")
        return super().draw()
