"""What every viewer sees. It is built field by field from public facts, so nothing leaks by default."""

from operator import attrgetter
from typing import Any

import msgspec

from holecard.blackjack import SEATS, BlackjackHand, Game, Phase, Player, Rules
from holecard.blackjack.hand import score
from holecard.blackjack.moves import open_moves
from holecard.blackjack.wording import describe_rules
from holecard.table.seat import Seat
from holecard.table.table import Table

View = dict[str, Any]


class ViewParts:
    """The last views of the rules and each seat, to use again until what they were built from changes."""

    _encode = msgspec.msgpack.Encoder(enc_hook=attrgetter("code")).encode

    def __init__(self) -> None:
        self._last: dict[int, tuple[tuple[object, ...], View]] = {}
        self._rules: Rules | None = None

    def follow(self, rules: Rules) -> None:
        """Bring `rules` and `rules_in_words` up to date."""
        if rules is not self._rules:
            self._rules, self.rules, self.rules_in_words = rules, rules.as_dict(), list(describe_rules(rules))

    def seat(self, number: int, seat: Seat, player: Player, *circumstances: Any) -> View:
        """`_seat_view` of these arguments, which are all that it sees."""
        built_from = (self._encode((seat, player)), *circumstances)
        last = self._last.get(number)
        if last is None or last[0] != built_from:
            last = self._last[number] = built_from, _seat_view(seat, player, *circumstances)
        return last[1]


def public_view(table: Table, parts: ViewParts | None = None) -> View:
    """The `state` of the protocol, in plain JSON types. With `parts`, views share their parts."""
    game, turns, parts = table.game, table.game.turns(), parts or ViewParts()
    parts.follow(game.rules)
    playing = game.phase is Phase.PLAYING
    seats: list[View | None] = [None] * SEATS
    for number, seat in table.seats.items():
        seats[number] = parts.seat(
            number, seat, game.players[number], game.rules, turns.get(number), playing, table.paused
        )
    return {
        "name": table.name,
        "host": table.host,
        "absent_host": table.absent_host,
        "paused": table.paused,
        "locked": table.locked,
        "listed": table.listed,
        "invite": table.invite,
        "muted": list(table.muted),
        "queue": [msgspec.structs.asdict(waiting) for waiting in table.queue],
        "next_rules": table.next_rules and table.next_rules.as_dict(),
        "next_timers": table.next_timers and msgspec.structs.asdict(table.next_timers),
        "phase": game.phase.value,
        "round": table.round,
        "deadline": table.deadline,
        "rules": parts.rules,
        "rules_in_words": parts.rules_in_words,
        "smallest_buy_in": game.rules.smallest_buy_in,
        "timers": msgspec.structs.asdict(table.timers),
        "shoe": {"remaining": len(game.dealer.shoe)},
        "dealer": _dealer_view(game),
        "seats": seats,
        "last_round": table.last_round,
    }


def last_round_view(table: Table) -> View:
    """A settled round's hands and results, to stay in view once they are cleared away."""
    seats: list[View | None] = [None] * SEATS
    for number, player in table.game.players.items():
        if player.hands:
            seats[number] = {
                "player": table.seats[number].player,
                "bet": player.bet,
                "insurance": player.insurance,
                "net": player.net,
                "hands": [_hand_view(hand) for hand in player.hands],
            }
    return {"dealer": _dealer_view(table.game), "seats": seats}


def _dealer_view(game: Game) -> View:
    has_played = game.phase is Phase.RESULT
    return {
        "cards": [card and card.code for card in game.dealer.shown_cards],
        "total": game.dealer.hand.total if has_played else None,
        "blackjack": has_played and game.dealer.hand.is_blackjack,
    }


def _seat_view(
    seat: Seat, player: Player, rules: Rules, on_turn: int | None, playing: bool, paused: bool
) -> View:
    place = player.open_hand if playing else on_turn
    moves = [] if place is None else [str(move) for move in open_moves(player, place, rules)]
    turn = seat.turn and {
        "id": seat.turn.id,
        "hand": on_turn,
        "moves": moves,
        "deadline": None if paused else seat.turn.deadline,
    }
    return {
        "player": seat.player,
        "name": seat.name,
        "away": seat.away,
        "leaving": seat.leaving,
        "stack": player.stack,
        "pending_chips": seat.pending_chips,
        "bet": player.bet,
        "insurance": player.insurance,
        "net": player.net,
        "hands": [_hand_view(hand) for hand in player.hands],
        "turn": turn,
        "upcoming_moves": [] if turn else moves,
    }


def _hand_view(hand: BlackjackHand) -> View:
    total, soft = score(hand.cards)
    return {
        "cards": [card.code for card in hand.cards],
        "bet": hand.bet,
        "total": total,
        "soft": soft,
        "blackjack": total == 21 and hand.is_blackjack,
        "surrendered": hand.surrendered,
        "outcome": hand.outcome and hand.outcome.value,
        "net": hand.net,
    }
