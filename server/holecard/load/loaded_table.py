"""One table under load: its players, its spectators, and how long each command takes to reach them."""

import asyncio
import itertools
import math
import time
from collections import Counter
from dataclasses import dataclass, field

import msgspec

from holecard.load.light_socket import LightSocket
from holecard.load.load_viewer import Command, LoadViewer
from holecard.load.target_server import TargetServer
from holecard.table import View
from holecard.table.state.changes import STARTING_BANKROLL

# Real rules, with bets so small that nobody goes broke, and no timer to get in the way.
TIMERS = {"bet": 300, "turn": 300, "result": 0}
_SMALL_BETS = {"min_bet": 100}
_PATIENCE_SECONDS = 30
_OPENING_AT_ONCE = 100
# With more, no one socket is shown them all.
_SEATS_SHOWN = 30


@dataclass
class Measurements:
    """What the tables of one run have seen."""

    seconds: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    diffs: int = 0
    odds: int = 0
    votes: int = 0
    rounds: int = 0
    received_bytes: int = 0


class _Head(msgspec.Struct):
    type: str
    seq: int = -1
    id: str | None = None
    code: str = ""
    key: str = ""


_Asking = tuple[LoadViewer, Command]
_read_head = msgspec.json.Decoder(_Head).decode


class LoadedTable:
    """Sends one command at a time or, at a `party`, all that are due, until every viewer has seen it."""

    def __init__(self, server: TargetServer, measured: Measurements, *, party: bool = False) -> None:
        self.measured, self._party, self._server = measured, party, server
        self.code = ""
        # The host is first.
        self.players: list[LoadViewer] = []
        self._viewers: list[LoadViewer] = []
        self._ids = itertools.count()
        self._unanswered: dict[str | None, _Asking] = {}
        # The `seq` that every viewer has to reach, and those who have not.
        self._awaited = 0
        self._behind: set[LoadViewer] = set()
        self._news = asyncio.Event()
        self._give_up_by = math.inf

    @property
    def state(self) -> View:
        """The table as its host sees it."""
        return self.players[0].state

    async def make(self, **chosen: object) -> None:
        """Make the host and the table, with any fields of `POST /api/tables` in place of the usual."""
        self.players.append(host := await self._new_player(keeps_state=True))
        table = {"rules": _SMALL_BETS | {"preset": "party" if self._party else "classic"}, "timers": TIMERS}
        self.code = (await self._server.post("/api/tables", table | chosen, host.token))["code"]

    async def seat(self, players: int, at_once: int = _OPENING_AT_ONCE) -> None:
        """Sit so many down, the host among them. Each other comes as a new player with the invite."""
        door, sit = asyncio.Semaphore(at_once), {"type": "sit", "buy_in": STARTING_BANKROLL}

        async def join() -> None:
            async with door:
                self.players.append(guest := await self._new_player(keeps_state=players > _SEATS_SHOWN))
                await self._open(guest)
            self._ask(guest, sit)

        await self._open(self.players[0])
        await self.send([(self.players[0], sit)])
        await asyncio.gather(*(join() for _ in range(players - 1)))
        await self.send([])

    async def fill(self, spectators: int) -> None:
        """Bring spectators in, and return once each has its snapshot."""
        for done in range(0, spectators, _OPENING_AT_ONCE):
            count = min(_OPENING_AT_ONCE, spectators - done)
            await asyncio.gather(*(self._open(LoadViewer()) for _ in range(count)))

    async def reconnect(self) -> None:
        """Open every socket again, all at once."""
        self.close()
        viewers, self._viewers = self._viewers, []
        await asyncio.gather(*map(self._open, viewers))

    def look_at_odds(self) -> None:
        """Have every viewer ask for every hand's odds, as a spectator's page does."""
        for viewer in self._viewers:
            viewer.socket.send(b'{"type": "ping", "odds": "all"}')

    async def play(self, start: float, end: float, interval: float) -> None:
        """Send a command at each tick of the clock or, with an interval of 0, as fast as they are seen.

        A command held up by the last one is timed from its own tick, so that a stall shows in full.
        """
        self._give_up_by, first_round = end + _PATIENCE_SECONDS, self.state["round"]
        try:
            for tick in itertools.count():
                if (start + tick * interval if interval else time.monotonic()) >= end:
                    break
                chosen = await self.due()
                due = start + tick * interval if interval else time.monotonic()
                if (early := due - time.monotonic()) > 0:
                    await asyncio.sleep(early)
                await self.send(chosen)
                self.measured.seconds += [max(0, time.monotonic() - due)] * len(chosen)
        except TimeoutError:
            closed = any(viewer.socket.closed for viewer in self._viewers)
            self.measured.errors["socket closed" if closed else "no answer"] += 1
        self._give_up_by = math.inf
        self.measured.rounds += self.state["round"] - first_round

    async def due(self) -> list[_Asking]:
        """What is to be sent next, as soon as there is anything."""
        while True:
            seq = self.players[0].seq
            if self.players[-1].keeps_state:
                await self._until_all_have(seq)
            state = self.state
            asked = ((each, each.due(each.state if each.keeps_state else state)) for each in self.players)
            waiting = ((each, command) for each, command in asked if command)
            if chosen := list(itertools.islice(waiting, None if self._party else 1)):
                return chosen
            await self._until_past(seq)

    async def send(self, commands: list[_Asking], over_seconds: float = 0) -> None:
        """Return once every command so far is answered, and every viewer has seen what came of them."""
        start = time.monotonic()
        for sent, (player, command) in enumerate(commands):
            if (early := start + over_seconds * sent / len(commands) - time.monotonic()) > 0:
                await asyncio.sleep(early)
            self._ask(player, command)
        while self._unanswered:
            await self._next_news()
        await self._until_all_have(self._awaited)

    def close(self) -> None:
        """Drop every socket."""
        for viewer in self._viewers:
            viewer.socket.close()

    async def _new_player(self, *, keeps_state: bool) -> LoadViewer:
        body = {"name": f"Load {next(self._ids) + 1}", "invite": self.code}
        made = await self._server.post("/api/players", body)
        return LoadViewer(made["token"], made["player"]["id"], keeps_state)

    def _ask(self, player: LoadViewer, command: Command) -> None:
        command = {"id": str(next(self._ids))} | command
        self._unanswered[command["id"]] = player, command
        player.socket.send(msgspec.json.encode(command))

    def _take_answer(self, answer: _Head) -> None:
        self._awaited = max(self._awaited, answer.seq)
        loop = asyncio.get_running_loop()
        if not answer.code:
            return self._note_answered(answer.id)
        self.measured.errors["busy" if answer.key == "busy" else answer.code] += 1
        # After a pause, so that a command that is always refused is not asked again flat out.
        if answer.code == "unavailable":
            loop.call_later(0.1, self._ask, *self._unanswered[answer.id])
        else:
            loop.call_later(0.1, self._note_answered, answer.id)

    def _note_answered(self, command_id: str | None) -> None:
        self._unanswered.pop(command_id, None)
        self._news.set()

    async def _until_past(self, seq: int) -> None:
        while self.players[0].seq == seq:
            await self._next_news()

    async def _until_all_have(self, seq: int) -> None:
        self._awaited, self._behind = seq, {viewer for viewer in self._viewers if viewer.seq < seq}
        while self._behind:
            await self._next_news()

    async def _next_news(self) -> None:
        self._news.clear()
        async with asyncio.timeout(min(_PATIENCE_SECONDS, self._give_up_by - time.monotonic())):
            await self._news.wait()

    async def _open(self, viewer: LoadViewer) -> None:
        greeted = asyncio.Event()

        def take(message: bytes) -> None:
            head = _read_head(message)
            self.measured.received_bytes += len(message)
            if head.type in ("ack", "error"):
                self._take_answer(head)
            elif head.type == "busy":
                self._news.set()
            elif head.type == "odds":
                self.measured.odds += 1
            elif head.type in ("snapshot", "diff"):
                self.measured.diffs += head.type == "diff"
                viewer.seq = head.seq
                if viewer.keeps_state:
                    viewer.unread.append(message)
                if head.seq >= self._awaited:
                    self._behind.discard(viewer)
                if not self._behind:
                    self._news.set()
                greeted.set()

        async with asyncio.timeout(_PATIENCE_SECONDS):
            # As a page does, which makes a vote dearer to count.
            url = f"{self._server.sockets}{self.code}?device={id(viewer)}"
            viewer.socket = await LightSocket.open(url, take, viewer.token)
            await greeted.wait()
        self._viewers.append(viewer)
