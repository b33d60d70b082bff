"""Live odds for those of a table's viewers who are looking at them. The table's actor has no part in it."""

import asyncio
from collections import Counter
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from holecard.live.background import in_background
from holecard.live.failures import report_damage
from holecard.live.feeds.feed import Viewer
from holecard.live.odds.jobs import Solve
from holecard.live.odds.solver_client import NoAnswer, SolverClient
from holecard.odds.advice import Advice
from holecard.odds.question import PLENTY, question_for
from holecard.protocol.incoming import Looking
from holecard.protocol.outgoing import Odds, on_the_wire
from holecard.store import keys
from holecard.store.commits.ownership import TableGone
from holecard.store.errors import StoreUnavailable, skipping_damage
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import StoredTable, read_table
from holecard.table import View
from holecard.table.view.crowd import shown_seats

_CLAIM_MS = 15_000
_DIGITS = 7

# A turn's id and the cards in the shoe: where all decide at once, each card dealt changes everyone's odds.
Decision = tuple[int, int]


class SharedOdds(msgspec.Struct, tag="shared_odds", tag_field="type"):
    """Between workers: odds, and the `turns` by seat that they hold for, of which a party has many."""

    odds: Odds
    turns: dict[int, int]

    def for_each_seat(self) -> list[Odds]:
        """The frames that viewers get."""
        return [replace(self.odds, seat=seat, turn=turn) for seat, turn in self.turns.items()]


class TableOdds:
    """The first worker to claim a decision has it solved, and publishes the odds for all the others."""

    def __init__(self, database: Database, table_id: str) -> None:
        self._database, self._id = database, table_id
        self._view: View = {}
        self._solver: SolverClient | None = None
        # Whose hand each viewer looks at, with `None` for every hand, and how many look at each.
        self._looking: dict[Viewer, str | None] = {}
        self._lookers: Counter[str | None] = Counter()
        self._heard: dict[int, Odds] = {}
        self._finding: dict[Decision, asyncio.Task[None]] = {}
        # A party's many decisions of one beat share a read of the table.
        self._reading: asyncio.Task[StoredTable] | None = None

    def start_from(self, view: View) -> None:
        """Go by a view just loaded, which its feed keeps up to date."""
        # After a rollback, the same turn ids come again with other cards.
        self._view, self._heard = view, {}
        self.move_on()

    def move_on(self) -> None:
        """The view has taken a step, which a read that is under way may lack."""
        self._reading = None
        self.follow()

    def look(self, viewer: Viewer, looking: Looking, solver: SolverClient) -> None:
        """Send a viewer the odds of these hands, now and from now on."""
        subject = None if looking is Looking.ALL else viewer.player
        wants_odds = looking is Looking.ALL or (looking is Looking.MINE and viewer.player is not None)
        if wants_odds and viewer in self._looking and self._looking[viewer] == subject:
            return
        self._count_out(viewer)
        self._solver = solver
        if wants_odds:
            self._looking[viewer] = subject
            self._lookers[subject] += 1
            solver.warm_up()
            shown = shown_seats(self._view) if self._heard and subject is None else []
            for odds in self._heard.values():
                player = _decider(odds, self._view)
                if player and (player == viewer.player or odds.seat in shown):
                    viewer.send(odds.encode())
        self.follow()

    def look_away(self, viewer: Viewer) -> None:
        """A viewer has gone."""
        self._count_out(viewer)
        if not self._looking:
            self._find_only({})

    def follow(self) -> None:
        """Start on the decisions that someone is looking at, and drop those that are over.

        Call it once a second, for what was dropped or failed.
        """
        if not self._looking and not self._finding:
            return
        view = self._view
        remaining, wanted = view["shoe"]["remaining"], {}
        spots: set[object] = set()
        for number, seat in enumerate(view["seats"] if view["hints"] else ()):
            if seat and seat["turn"] and (None in self._lookers or seat["player"] in self._lookers):
                heard, decision = self._heard.get(number), (seat["turn"]["id"], remaining)
                is_new = heard is None or (heard.turn, heard.remaining) != decision
                if is_new and (spot := _spot_of(seat)) not in spots:
                    spots.add(spot)
                    wanted[decision] = number
        self._find_only(wanted)

    def hear(self, *published: Odds) -> None:
        """Pass on what any worker has published, if its decision is still open."""
        frames: dict[str | None, bytes] = {}
        for odds in published:
            player, heard = _decider(odds, self._view), self._heard.get(odds.seat)
            if player and not (heard and (heard.turn, heard.remaining) == (odds.turn, odds.remaining)):
                self._heard[odds.seat], frames[player] = odds, odds.encode()
        if not frames:
            return
        players = [self._view["seats"][number]["player"] for number in shown_seats(self._view)]
        shown = {player: frames[player] for player in players if player in frames}
        everyones = b"".join(map(on_the_wire, shown.values()))
        for viewer, subject in self._looking.items():
            if viewer.player in frames and (subject or viewer.player not in shown):
                viewer.send(frames[viewer.player])
            if subject or not shown:
                continue
            if viewer.write:
                try:  # noqa: SIM105 - `suppress` would cost as much as the write
                    viewer.write(everyones)
                except RuntimeError:
                    pass
            else:
                for frame in shown.values():
                    viewer.send(frame)
        self.follow()

    def _count_out(self, viewer: Viewer) -> None:
        if viewer in self._looking:
            subject = self._looking.pop(viewer)
            self._lookers[subject] -= 1
            if not self._lookers[subject]:
                del self._lookers[subject]

    def _find_only(self, wanted: dict[Decision, int]) -> None:
        for decision in self._finding.keys() - wanted.keys():
            self._finding.pop(decision).cancel()
        for decision in wanted.keys() - self._finding.keys():
            if self._solver and self._solver.has_time():
                self._finding[decision] = asyncio.create_task(
                    self._find(self._solver, wanted[decision], decision)
                )

    async def _find(self, solver: SolverClient, number: int, decision: Decision) -> None:
        # Hearing the odds cancels this, and so does the end of the decision.
        published = None
        with (
            suppress(NoAnswer, StoreUnavailable, TableGone),
            skipping_damage(f"What the odds at table {self._id} need", report_damage),
        ):
            if frame := await self._solve_unless_claimed(solver, number, decision):
                published = msgspec.json.decode(frame, type=Odds)
        self._finding.pop(decision, None)
        if published:
            self.hear(published)

    async def _solve_unless_claimed(
        self, solver: SolverClient, number: int, decision: Decision
    ) -> bytes | None:
        """Returns the odds if they were published before."""
        key = keys.ODDS % (self._id, *decision)
        earlier: bytes | None = await self._database.call("SET", key, "", "NX", "GET", "PX", _CLAIM_MS)
        if earlier is not None:
            return earlier
        alike = _turns_alike(self._view, number)
        try:
            odds = await self._solve(solver, number, decision)
        except BaseException:
            in_background(self._database.call("DEL", key))
            raise
        if odds:
            frame, published = (
                odds.encode(),
                msgspec.json.encode(SharedOdds(odds, alike | {number: odds.turn})),
            )
            await self._database.call_all(
                [("SET", key, frame, "PX", _CLAIM_MS), ("PUBLISH", keys.TABLE % self._id, published)]
            )
        return None

    def _forget_read(self, read: asyncio.Task[StoredTable]) -> None:
        self._reading = None
        # Or a failure would be logged if all who asked have gone.
        if not read.cancelled():
            read.exception()

    async def _solve(self, solver: SolverClient, number: int, decision: Decision) -> Odds | None:
        if self._reading is None:
            self._reading = asyncio.create_task(read_table(self._database, self._id))
            self._reading.add_done_callback(self._forget_read)
        table = (await asyncio.shield(self._reading)).table
        turn = table.seats[number].turn if number in table.seats else None
        if turn is None or (turn.id, len(table.game.dealer.shoe)) != decision:
            return None
        question = question_for(table.game, number)
        reply = await solver.run(Solve(question)) if question else b"null"
        advice: Advice | None = msgspec.json.decode(reply, type=Advice | None)
        if advice is None:
            return Odds(number, *decision)
        answer = advice.answer
        return Odds(
            number,
            *decision,
            values={move.value: round(value, _DIGITS) for move, value in answer.values.items()},
            best=answer.best.value,
            win=answer.win and round(answer.win, _DIGITS),
            dealer_bust=round(answer.dealer["bust"], _DIGITS),
            reason=advice.reason.value,
            also=advice.also and advice.also.value,
        )


def _spot_of(seat: View) -> object:
    """What the odds of a seat on turn depend on beyond the table. At a party, many seats have the same."""
    hands = tuple(tuple(hand["cards"]) for hand in seat["hands"])
    return hands, seat["turn"]["hand"], min(PLENTY, seat["stack"] // seat["bet"])


def _turns_alike(view: View, number: int) -> dict[int, int]:
    on_turn = {each: seat for each, seat in enumerate(view["seats"]) if seat and seat["turn"]}
    spot = _spot_of(on_turn[number]) if number in on_turn else None
    return {each: seat["turn"]["id"] for each, seat in on_turn.items() if _spot_of(seat) == spot}


def _decider(odds: Odds, view: View) -> str | None:
    """Whose decision the odds are for, if it is still open and hints are too."""
    # A party may have become a table of seven since.
    seat = view["seats"][odds.seat] if odds.seat < len(view["seats"]) else None
    if not (seat and seat["turn"] and seat["turn"]["id"] == odds.turn):
        return None
    return seat["player"] if view["hints"] and view["shoe"]["remaining"] == odds.remaining else None
