"""What every viewer sees. It is built field by field from public facts, so nothing leaks by default."""

from functools import lru_cache
from operator import attrgetter
from typing import Any, cast

import msgspec

from holecard.blackjack import SEATS, BlackjackHand, Game, Phase, Player, Rules
from holecard.blackjack.dealer import CARDS_PER_HAND
from holecard.blackjack.hand import score
from holecard.blackjack.moves import open_moves
from holecard.blackjack.wording import RuleLine, rule_lines
from holecard.cards.deck import STANDARD_CARDS
from holecard.table.formats import format_of
from holecard.table.state.seat import Seat
from holecard.table.state.shoe_seed import ShoeSeed, hash_of
from holecard.table.state.table import Table
from holecard.table.view import shapes

# A view as patches and the store handle it. `holecard.table.view.shapes` has its fields.
View = dict[str, Any]

_CARDS_FOR_A_FULL_TABLE = CARDS_PER_HAND * (SEATS + 1)


class ViewParts:
    """The last views of the seeds and seats, to use again until what they were built from changes."""

    _encode = msgspec.msgpack.Encoder(enc_hook=attrgetter("code")).encode

    def __init__(self) -> None:
        self._last: dict[int, tuple[tuple[object, ...], shapes.SeatView]] = {}
        self._seeds: dict[int, tuple[ShoeSeed, shapes.SeedView]] = {}

    def seed(self, seed: ShoeSeed) -> shapes.SeedView:
        """`_seed_view` of the seed in use or the next, whose numbers are one apart."""
        last = self._seeds.get(seed.number % 2)
        if last is None or last[0] is not seed:
            last = self._seeds[seed.number % 2] = seed, _seed_view(seed)
        return last[1]

    def seat(self, number: int, seat: Seat, player: Player, *circumstances: Any) -> shapes.SeatView:
        """`_seat_view` of these arguments, which are all that it sees."""
        built_from = (self._encode((seat, player)), *circumstances)
        last = self._last.get(number)
        if last is None or last[0] != built_from:
            last = self._last[number] = built_from, _seat_view(number, seat, player, *circumstances)
        return last[1]


def public_view(table: Table, parts: ViewParts | None = None) -> View:
    """The `state` of the protocol, in plain JSON types. With `parts`, views share their parts."""
    game, turns, parts = table.game, table.game.turns(), parts or ViewParts()
    table_format, (rules_view, lines) = format_of(table), _rules_view(game.rules)
    # A round's notice of the next shuffle, and no more, so that newcomers get a part in that shoe.
    notice_below = max(game.rules.shuffle_below, _CARDS_FOR_A_FULL_TABLE) + _CARDS_FOR_A_FULL_TABLE
    playing = game.phase is Phase.PLAYING
    remaining = len(game.dealer.shoe) if table.seed else len(STANDARD_CARDS) * game.rules.decks
    players, rules, paused, sealed = game.players, game.rules, table.paused, game.sealed
    seats: list[shapes.SeatView | None] = [None] * rules.order.seats
    for number, seat in table.seats.items():
        seats[number] = parts.seat(
            number, seat, players[number], rules, turns.get(number), playing, paused, number in sealed
        )
    view: shapes.TableView = {
        "name": table.name,
        "host": table.host,
        "absent_host": table.absent_host,
        "owner": table.owner,
        "paused": table.paused,
        "locked": table.locked,
        "listed": table.listed,
        "odds": table.odds,
        "hints": table.odds and table_format.allows_hints(),
        "invite": table.invite,
        "muted": list(table.muted),
        "banned": list(table.banned),
        "hidden_names": list(table.hidden_names),
        "queue": [msgspec.structs.asdict(waiting) for waiting in table.queue],
        "next_rules": table.next_rules.as_dict() if table.next_rules else None,
        "next_timers": msgspec.structs.asdict(table.next_timers) if table.next_timers else None,
        "phase": game.phase.value,
        "round": table.round,
        "deadline": table.deadline,
        "rules": rules_view,
        "rule_lines": lines,
        "smallest_buy_in": rules.smallest_buy_in,
        "timers": msgspec.structs.asdict(table.timers),
        "shoe": {"remaining": remaining},
        "shuffle_near": table.seed is not None and remaining < notice_below,
        "seal": parts.seed(table.seed) if table.seed else None,
        "next_seal": parts.seed(table.next_seed),
        "dealer": dealer_view(game),
        "seats": seats,
        "last_beat": _last_beat_view(game) if game.beats else None,
        "contest": table_format.view(),
        "result": table.result,
        "season": table.season,
        "game": table.game_number,
        "next_order": msgspec.json.decode(msgspec.json.encode(table.next_order))
        if table.next_order
        else None,
        "last_round": table.last_round,
    }
    return cast(View, view)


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


def _seat_view(
    number: int,
    seat: Seat,
    player: Player,
    rules: Rules,
    on_turn: int | None,
    playing: bool,
    paused: bool,
    sealed: bool,
) -> shapes.SeatView:
    place = player.open_hand if playing and not sealed else on_turn
    moves = [] if place is None else list(map(str, open_moves(player, place, rules)))
    turn: shapes.TurnView | None = None
    if seat.turn and on_turn is not None:
        deadline = None if paused else seat.turn.deadline
        turn = {"id": seat.turn.id, "hand": on_turn, "moves": moves, "deadline": deadline}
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
    return view


def _stake_view(seat: Seat, player: Player, box: int | None) -> shapes.StakeView:
    view: shapes.StakeView = {
        "player": seat.player,
        "bet": player.bet,
        "side": dict(player.side),
        "side_wins": side_wins_view(player),
        "insurance": player.insurance,
        "net": player.net,
        "hands": [hand_view(hand) for hand in player.hands],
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
