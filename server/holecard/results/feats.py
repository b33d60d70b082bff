"""What each player did in a result's rounds, counted from their records once it has ended."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Mapping, Sequence

import msgspec

from holecard.blackjack.outcome import Outcome
from holecard.blackjack.records import RecordedMove
from holecard.ledger.gains import PaidRound, PaidSeat, Payout, Payouts, each_paid_round
from holecard.results.summary import Feats, Summary
from holecard.store.batches import in_batches
from holecard.store.redis.database import Database
from holecard.table.state.places import ranked

_PLAYERS_A_BATCH = 500


class _CountedSeat(PaidSeat):
    seat: int
    stack: int
    bet: int


class _CountedHand(msgspec.Struct):
    outcome: str


class _CountedPayout(Payout):
    hands: list[_CountedHand]


class _CountedPayouts(Payouts):
    seats: Sequence[_CountedPayout]


class CountedRound(PaidRound, kw_only=True):
    """The parts of a stored round that feats are counted from."""

    seats: Sequence[_CountedSeat]
    moves: list[RecordedMove]
    result: _CountedPayouts


_decode = msgspec.json.Decoder(CountedRound).decode


def each_round(database: Database, summary: Summary) -> AsyncIterator[CountedRound]:
    """Those that are kept, from a result's first to its last."""
    return each_paid_round(database, summary.table_id, summary.first_round, summary.last_round, _decode)


class FeatCounter:
    """Takes a result's rounds in order, and the standings after each, for those who have a place in it."""

    def __init__(self, summary: Summary) -> None:
        self.feats = {each.player: Feats() for each in summary.places}
        # What each player won in each round of their present run of wins.
        self._runs: dict[str, list[int]] = defaultdict(list)

    async def count_round(self, played: CountedRound) -> None:
        """Add the bets, moves and outcomes of one round."""
        raises = Counter(each.seat for each in played.moves if each.move in ("double", "split"))
        seats = list(zip(played.seats, played.result.seats, strict=True))
        async for batch in in_batches(seats, _PLAYERS_A_BATCH):
            for seat, paid in batch:
                if seat.player in self.feats:
                    self._count_seat(seat, paid, raises[seat.seat])

    def _count_seat(self, seat: _CountedSeat, paid: _CountedPayout, raises: int) -> None:
        feats, run = self.feats[seat.player], self._runs[seat.player]
        feats.rounds += 1
        feats.staked += seat.bet
        feats.share_staked += 1000 * seat.bet // max(seat.bet, seat.stack)
        if raises:
            feats.doubles += raises
            feats.won_on_doubles += paid.net
        if any(hand.outcome == Outcome.BLACKJACK for hand in paid.hands):
            feats.blackjacks += 1
            feats.won_on_blackjacks += paid.net
        if paid.net <= 0:
            return run.clear()
        run.append(paid.net)
        feats.streak, feats.won_in_streak = max((feats.streak, feats.won_in_streak), (len(run), sum(run)))
        if (paid.net, -seat.stack) > (feats.best_round, -feats.stack_at_best_round):
            feats.best_round, feats.stack_at_best_round = paid.net, seat.stack

    async def count_standings(self, number: int, nets: Mapping[str, int]) -> None:
        """Add how far above the start each player who has bet so far stood after a round."""
        standings = ranked(nets.keys() & self.feats.keys(), nets.__getitem__)
        async for batch in in_batches(standings, _PLAYERS_A_BATCH):
            for place, player in batch:
                feats = self.feats[player]
                feats.low, feats.high = min(feats.low, nets[player]), max(feats.high, nets[player])
                feats.worst_place = max(feats.worst_place, place)
                if len(standings) > 1:
                    feats.best_place = min(feats.best_place or place, place)
        if len(standings) > 1 and standings[1][0] > 1:
            leader = self.feats[standings[0][1]]
            leader.rounds_led, leader.last_led = leader.rounds_led + 1, number
