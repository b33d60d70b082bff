"""Each player's accuracy at a table, worked out from its history a stretch at a time while someone asks."""

import asyncio
import time
from functools import lru_cache
from typing import NamedTuple

import msgspec

from holecard.blackjack import Move
from holecard.blackjack.hand import score as hand_score
from holecard.cards import Card
from holecard.live.odds.jobs import Judge
from holecard.live.odds.solver_client import SolverClient
from holecard.odds.question import Verdict
from holecard.store.history.past_rounds import decode_round, each_page, read_kept, readable_rounds
from holecard.store.history.running_totals import read_names, read_night_span
from holecard.store.redis.database import Database
from holecard.table.state.played_round import PlayedRound

_STRETCH_SECONDS = 1
_MOST_KEPT = 64
# Eight decks, at four cards a round.
_LONGEST_SHOE = 104


class Mistake(Verdict):
    """A decision that cost something, and its round."""

    round: int


class Score(msgspec.Struct):
    """Of a player's `decisions`, `best` gave up nothing. The others gave up `cost` cents in all."""

    player: str
    name: str
    decisions: int = 0
    best: int = 0
    cost: int = 0
    costliest: Mistake | None = None


class Review(msgspec.Struct):
    """The scores after `reviewed` of a period's `rounds`, the most accurate first."""

    rounds: int
    reviewed: int
    players: list[Score]


class Span(NamedTuple):
    """A table's rounds from `first` to `last`, or on: those played for money, or else the others."""

    first: int
    last: int | None = None
    for_money: bool = True

    def has(self, played: PlayedRound) -> bool:
        """Whether a round that is not beyond the last counts."""
        return played.round >= self.first and self.for_money == played.is_for_money


class _ReviewProgress:
    def __init__(self, span: Span) -> None:
        self.span, self.lock = span, asyncio.Lock()
        self.scores: dict[str, Score] = {}
        # From before the period, for the cards already gone from its first shoe.
        self.round, self.shoe = max(0, span.first - _LONGEST_SHOE - 2), 0
        self.gone: list[str] | None = None
        # Rounds within the span that were played in another format.
        self.passed_over = 0

    def gone_before(self, played: PlayedRound) -> list[str] | None:
        """The earlier cards of a round's shoe, unless some of its rounds are no longer kept."""
        if played.round != self.round + 1:
            return None
        return [] if played.round == 1 or 0 < self.shoe < played.shoe else self.gone

    def count(self, played: PlayedRound, verdicts: list[Verdict]) -> None:
        """Take the next round in."""
        gone = self.gone_before(played)
        self.round, self.shoe = played.round, played.shoe
        self.passed_over += played.round >= self.span.first and not self.span.has(played)
        self.gone = None if gone is None else gone + played.cards
        seats = {seat.seat: seat for seat in played.seats}
        for verdict in verdicts:
            # The page stands on 21 by itself, and nobody deserves credit for that.
            if verdict.move is Move.STAND and hand_score(map(Card.parse, verdict.cards))[0] == 21:
                continue
            seat = seats[verdict.seat]
            score = self.scores.setdefault(seat.player, Score(seat.player, seat.name))
            score.decisions += 1
            score.best += verdict.cost == 0
            score.cost += verdict.cost
            if verdict.cost > (score.costliest.cost if score.costliest else 0):
                score.costliest = Mistake(**msgspec.structs.asdict(verdict), round=played.round)


class AccuracyReviews:
    """Remembers how far the latest reviews have got, so that no round is judged twice."""

    def __init__(self, database: Database, solver: SolverClient) -> None:
        self._database, self._solver = database, solver
        self._progress = lru_cache(_MOST_KEPT)(lambda table_id, span: _ReviewProgress(span))

    def forget(self) -> None:
        """Start every review again, since rounds that were judged may have been undone."""
        self._progress.cache_clear()

    async def advance(self, table_id: str, span: Span | None) -> Review:
        """Go on for about a second with these rounds, or else the latest night's. Raises `NoAnswer`."""
        span = span or Span((await read_night_span(self._database, table_id)).first_round)
        stop_at = time.monotonic() + _STRETCH_SECONDS
        last = (await read_kept(self._database, table_id)).last if span.last is None else span.last
        progress = self._progress(table_id, span)
        async with progress.lock:
            await self._judge_until(stop_at, table_id, progress, last)
        names = await read_names(self._database, table_id, list(progress.scores))
        for score in progress.scores.values():
            score.name = names.get(score.player, score.name)
        scores = sorted(
            progress.scores.values(), key=lambda score: (-score.best / score.decisions, score.cost)
        )
        before = span.first - 1 + progress.passed_over
        return Review(max(last, progress.round) - before, max(0, progress.round - before), scores)

    async def _judge_until(self, stop_at: float, table_id: str, progress: _ReviewProgress, last: int) -> None:
        async for page in each_page(self._database, table_id, progress.round + 1, last):
            for played in readable_rounds(self._database, table_id, page, decode_round):
                if time.monotonic() > stop_at:
                    return
                gone, verdicts = progress.gone_before(played), []
                if gone is not None and progress.span.has(played):
                    forced = [place for place, move in enumerate(played.moves) if move.forced]
                    reply = await self._solver.run(Judge(played.as_record(), gone, forced))
                    verdicts = msgspec.json.decode(reply, type=list[Verdict])
                progress.count(played, verdicts)
        if progress.round < last:
            # The last rounds are damaged.
            progress.round, progress.gone = last, None
