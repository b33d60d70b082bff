"""What every viewer sees. It is built field by field from public facts, so nothing leaks by default."""

from typing import Any

import msgspec

from holecard.blackjack import SEATS, BlackjackHand, Game, Phase
from holecard.blackjack.hand import score
from holecard.blackjack.wording import describe_rules
from holecard.table.table import Table

View = dict[str, Any]


def public_view(table: Table) -> View:
    """The `state` of the protocol, in plain JSON types."""
    game = table.game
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
        "rules": game.rules.as_dict(),
        "rules_in_words": list(describe_rules(game.rules)),
        "smallest_buy_in": game.rules.smallest_buy_in,
        "timers": msgspec.structs.asdict(table.timers),
        "shoe": {"remaining": len(game.dealer.shoe)},
        "dealer": _dealer_view(game),
        "seats": [_seat_view(table, number) if number in table.seats else None for number in range(SEATS)],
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
        "cards": [card and str(card) for card in game.dealer.shown_cards],
        "total": game.dealer.hand.total if has_played else None,
        "blackjack": has_played and game.dealer.hand.is_blackjack,
    }


def _seat_view(table: Table, number: int) -> View:
    seat, player = table.seats[number], table.game.players[number]
    turn = seat.turn and {
        "id": seat.turn.id,
        "hand": table.game.hand_on_turn(number),
        "moves": [move.value for move in table.game.legal_moves(number)],
        "deadline": None if table.paused else seat.turn.deadline,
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
        "upcoming_moves": [move.value for move in table.game.upcoming_moves(number)],
    }


def _hand_view(hand: BlackjackHand) -> View:
    total, soft = score(hand)
    return {
        "cards": [str(card) for card in hand],
        "bet": hand.bet,
        "total": total,
        "soft": soft,
        "blackjack": hand.is_blackjack,
        "surrendered": hand.surrendered,
        "outcome": hand.outcome and hand.outcome.value,
        "net": hand.net,
    }
