"""What every viewer sees. It is built field by field from public facts, so nothing leaks by default."""

from functools import lru_cache
from typing import Any, cast

import msgspec

from holecard.blackjack import SEATS, BlackjackHand, Game, Phase, Player, Rules
from holecard.blackjack.dealer import CARDS_PER_HAND
from holecard.blackjack.hand import score
from holecard.blackjack.moves import open_moves
from holecard.blackjack.wording import RuleLine, rule_lines
from holecard.cards.deck import STANDARD_CARDS
from holecard.table.formats import format_of
from holecard.table.movers import AUDIENCE_ID
from holecard.table.state.changes import Touched
from holecard.table.state.seat import Seat
from holecard.table.state.shoe_seed import ShoeSeed, hash_of
from holecard.table.state.table import Table
from holecard.table.view import shapes
from holecard.table.view.audience_view import audience_view
from holecard.table.view.crowd import CrowdCounts, is_large, with_neighbours

# A view as patches and the store handle it. `holecard.table.view.shapes` has its fields.
View = dict[str, Any]

_CARDS_FOR_A_FULL_TABLE = CARDS_PER_HAND * (SEATS + 1)


def public_view(table: Table) -> View:
    """The `state` of the protocol with every seat and place, in plain JSON types. Change only a copy."""
    view = view_beside_seats(table, None) | {"seats": seat_views(table)}
    return view | {"crowd": CrowdCounts(table, view["seats"]).view(view) if is_large(table) else None}


def view_beside_seats(table: Table, touched: Touched | None) -> View:
    """The fields other than `seats` and `crowd` that a step may have changed."""
    game, rules = table.game, table.game.rules
    # A round's notice of the next shuffle, and no more, so that newcomers get a part in that shoe.
    notice_below = max(rules.shuffle_below, _CARDS_FOR_A_FULL_TABLE) + _CARDS_FOR_A_FULL_TABLE
    remaining = len(game.dealer.shoe) if table.seed else len(STANDARD_CARDS) * rules.decks
    view: View = {
        "absent_host": table.absent_host,
        "owner": table.owner,
        "queue": list(map(msgspec.structs.asdict, table.queue)),
        "next_rules": table.next_rules.as_dict() if table.next_rules else None,
        "deadline": table.deadline,
        "audience": audience_view(table),
        "shoe": {"remaining": remaining},
        "shuffle_near": table.seed is not None and remaining < notice_below,
    }
    if touched is None or touched.seeds:
        view["next_seal"] = _seed_view(table.next_seed)
    if touched is None or touched.avatars:
        view["avatars"] = msgspec.to_builtins(table.avatars)
    if touched is None or touched.places:
        contest = format_of(table).view()
        view["contest"] = with_neighbours(table, contest) if contest and is_large(table) else contest
    return view if touched else view | _settings_and_round(table)


def _settings_and_round(table: Table) -> View:
    game, (rules_view, lines) = table.game, _rules_view(table.game.rules)
    return {
        "name": table.name,
        "host": table.host,
        "paused": table.paused,
        "locked": table.locked,
        "listed": table.listed,
        "odds": table.odds,
        "hints": table.odds and format_of(table).allows_hints(),
        "watcher_reactions": table.watcher_reactions,
        "invite": table.invite,
        "muted": list(table.muted),
        "banned": list(table.banned),
        "hidden_names": list(table.hidden_names),
        "next_timers": msgspec.structs.asdict(table.next_timers) if table.next_timers else None,
        "phase": game.phase.value,
        "round": table.round,
        "rules": rules_view,
        "rule_lines": lines,
        "smallest_buy_in": game.rules.smallest_buy_in,
        "timers": msgspec.structs.asdict(table.timers),
        "seal": _seed_view(table.seed) if table.seed else None,
        "dealer": dealer_view(game),
        "last_beat": _last_beat_view(game) if game.beats else None,
        "result": table.result,
        "season": table.season,
        "game": table.game_number,
        "next_order": msgspec.json.decode(msgspec.json.encode(table.next_order))
        if table.next_order
        else None,
        "last_round": table.last_round,
    }


def last_round_view(table: Table) -> View:
    """A settled round's hands and results, to stay in view once they are cleared away."""
    seats: list[shapes.StakeView | None] = [None] * table.game.rules.order.seats
    for number, player in table.game.players.items():
        if player.hands:
            seats[number] = _stake_view(table.seats[number], player, table.game.box_of(number))
    view: shapes.LastRoundView = {"dealer": dealer_view(table.game), "seats": seats}
    return cast(View, view)


def _last_beat_view(game: Game) -> shapes.BeatView:
    moves: dict[str, list[int]] = {}
    for number, move in game.beats[-1].items():
        moves.setdefault(move.value, []).append(number)
    return {"number": len(game.beats), "moves": moves}


@lru_cache(maxsize=256)
def _rules_view(rules: Rules) -> tuple[dict[str, object], list[RuleLine]]:
    return rules.as_dict(), rule_lines(rules)


def _seed_view(seed: ShoeSeed) -> shapes.SeedView:
    return {
        "shoe": seed.number,
        "commitment": hash_of(seed.secret),
        "fixed": seed.fixed,
        "parts": [
            {
                "player": part.player,
                "name": part.name,
                "pledge": part.pledge,
                "revealed": bool(part.randomness),
            }
            for part in seed.parts
        ],
    }


def dealer_view(game: Game) -> shapes.DealerView:
    """The dealer's hand, without the hole card until it is turned."""
    has_played = game.phase is Phase.RESULT
    return {
        "cards": [card.code if card else None for card in game.dealer.shown_cards],
        "total": game.dealer.hand.total if has_played else None,
        "blackjack": has_played and game.dealer.hand.is_blackjack,
    }


def seat_views(table: Table) -> list[shapes.SeatView | None]:
    """Every seat, by its number."""
    seats: list[shapes.SeatView | None] = [None] * table.game.rules.order.seats
    for number in table.seats:
        seats[number] = seat_view(table, number)
    return seats


def seat_view(table: Table, number: int) -> shapes.SeatView | None:
    """A seat, or `None` if it is empty."""
    if (seat := table.seats.get(number)) is None:
        return None
    game, paused = table.game, table.paused
    player, rules, sealed = game.players[number], game.rules, number in game.sealed
    if not player.hands or sealed:
        place = None
    else:
        place = game.hand_on_turn(number) if game.phase is Phase.INSURANCE else player.open_hand
    moves = [] if place is None else list(map(str, open_moves(player, place, rules)))
    turn: shapes.TurnView | None = None
    if seat.turn and place is not None:
        deadline = None if paused else seat.turn.deadline
        turn = {"id": seat.turn.id, "hand": place, "moves": moves, "deadline": deadline}
    view: shapes.SeatView = {
        **_stake_view(seat, player, rules.order.box_of(number, player.box)),  # type: ignore[typeddict-item]
        "name": seat.name,
        "avatar": msgspec.structs.asdict(seat.avatar) if seat.avatar else None,
        "bot": seat.bot,
        "away": seat.away,
        "leaving": seat.leaving,
        "stack": player.stack,
        "pending_chips": seat.pending_chips,
        "turn": turn,
        "sealed": sealed or seat.sealed_bet is not None,
        "upcoming_moves": [] if turn else moves,
    }
    if seat.team is not None:
        view["team"] = seat.team
    if seat.player == AUDIENCE_ID:
        view["audience"] = True
    return view


def _stake_view(seat: Seat, player: Player, box: int | None) -> shapes.StakeView:
    view: shapes.StakeView = {
        "player": seat.player,
        "bet": player.bet,
        "side": dict(player.side),
        "side_wins": side_wins_view(player) if player.side_hits else {},
        "insurance": player.insurance,
        "net": player.net,
        "hands": list(map(hand_view, player.hands)),
    }
    if box is not None:
        view["box"] = box
    return view


def side_wins_view(player: Player) -> dict[str, shapes.SideWin]:
    """The side bets that have hit."""
    return {name: {"hit": hit, "amount": player.side_net(name)} for name, hit in player.side_hits.items()}


def hand_view(hand: BlackjackHand) -> shapes.HandView:
    """A player's hand."""
    total, soft = score(hand.cards)
    return {
        "cards": [card.code for card in hand.cards],
        "bet": hand.bet,
        "total": total,
        "soft": soft,
        "blackjack": total == 21 and hand.is_blackjack,
        "surrendered": hand.surrendered,
        "outcome": hand.outcome.value if hand.outcome else None,
        "net": hand.net,
    }
