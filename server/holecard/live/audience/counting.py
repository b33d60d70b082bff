"""How a table's owner learns what the workers have counted."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

import msgspec

from holecard.store import keys
from holecard.store.redis.database import Database
from holecard.table.state.audience import VoteCounts

# For a worker that is frozen or cut off. One that has died is no longer subscribed, so it is not waited for.
WAIT_FOR_WORKERS_SECONDS = 1.5

# An amount with any box, or a move.
Choice = tuple[int | str, int | None]


class CountRequest(msgspec.Struct, tag_field="type", tag="count_request"):
    """Sent on a table's channel. With `closes`, each worker takes no more votes, and gives its totals."""

    asker: str
    ticket: int
    vote: int
    deadline: int
    closes: bool


class WorkerCount(msgspec.Struct):
    """One worker's answer."""

    ticket: int
    has_watchers: bool
    has_votes: bool
    totals: list[tuple[Choice, int]] = []
    # For each device that may have a tab on another worker: when it voted, and its index in `totals`.
    devices: dict[int, tuple[int, int]] = {}


class Count(msgspec.Struct):
    """The answers of all workers. One that is silent may have watchers."""

    has_watchers: bool
    has_votes: bool
    counts: VoteCounts


_decoder = msgspec.msgpack.Decoder(WorkerCount)


class VoteCounter:
    """Asks every worker that has viewers of a table, this one too. It listens on `channel`."""

    def __init__(self, database: Database, worker: str) -> None:
        self.channel = keys.VOTES % worker
        self._database, self._worker = database, worker
        self._tickets = itertools.count()
        self._awaited: dict[int, asyncio.Queue[WorkerCount]] = {}

    async def ask(self, table_id: str, vote: int, deadline: int, *, closes: bool) -> Count:
        """What the workers that answer in time have counted."""
        ticket, answers = next(self._tickets), list[WorkerCount]()
        arriving = self._awaited[ticket] = asyncio.Queue()
        request = msgspec.json.encode(CountRequest(self._worker, ticket, vote, deadline, closes))
        try:
            workers = await self._database.call("PUBLISH", keys.TABLE % table_id, request)
            # In several waits, so that a pause of our own is not taken for their silence.
            for _ in range(3):
                with suppress(TimeoutError):
                    async with asyncio.timeout(WAIT_FOR_WORKERS_SECONDS / 3):
                        while len(answers) < workers:
                            answers.append(await arriving.get())
        finally:
            del self._awaited[ticket]
        has_watchers = len(answers) < workers or any(answer.has_watchers for answer in answers)
        return Count(has_watchers, any(answer.has_votes for answer in answers), add_up(answers))

    def on_subscribed(self) -> None:
        """Nothing to catch up on."""

    def on_message(self, message: bytes) -> None:
        """Take a worker's answer."""
        if arriving := self._awaited.get((answer := _decoder.decode(message)).ticket):
            arriving.put_nowait(answer)


def add_up(answers: Sequence[WorkerCount]) -> VoteCounts:
    """All the totals, less the earlier vote of each device that has voted on two workers."""
    totals: Counter[Choice] = Counter()
    outvoted: set[tuple[int, int]] = set()
    for answer in answers:
        totals.update(dict(answer.totals))
    for (first, one), (second, other) in itertools.combinations(enumerate(answers), 2):
        for device in one.devices.keys() & other.devices.keys():
            outvoted.add((first if one.devices[device][0] < other.devices[device][0] else second, device))
    for index, device in outvoted:
        totals[answers[index].totals[answers[index].devices[device][1]][0]] -= 1
    counts = VoteCounts()
    for (choice, box), count in (+totals).items():
        if isinstance(choice, str):
            counts.moves[choice] = count
        else:
            counts.amounts[choice] = counts.amounts.get(choice, 0) + count
        if box is not None:
            counts.boxes[box] = counts.boxes.get(box, 0) + count
    return counts
