"""One table under load: its players, its spectators, and how long each command takes to reach them."""

import asyncio
import itertools
import math
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import msgspec

from holecard.load.light_socket import LightSocket
from holecard.load.target_server import TargetServer
from holecard.protocol.patch import apply_patch
from holecard.table import View
from holecard.table.state.changes import STARTING_BANKROLL

# Real rules, with bets so small that nobody goes broke, and no timer to get in the way.
_TIMERS = {"bet": 300, "turn": 300, "result": 0}
_SMALL_BETS = {"min_bet": 100}
_PATIENCE_SECONDS = 15
_OPENING_AT_ONCE = 100


@dataclass
class Measurements:
    """What the tables of one run have seen."""

    seconds: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    diffs: int = 0
    odds: int = 0
    rounds: int = 0


@dataclass(slots=True)
class _ViewerProgress:
    seq: int = -1
    awaited: bool = False


class _Head(msgspec.Struct):
    type: str
    seq: int = -1


_Asking = tuple[LightSocket, dict[str, Any]]

_read_head = msgspec.json.Decoder(_Head).decode


class LoadedTable:
    """Sends one command at a time or, at a `party`, all that are due, until every viewer has seen it."""

    def __init__(self, server: TargetServer, measured: Measurements, *, party: bool = False) -> None:
        self.measured, self._party = measured, party
        self._server = server
        self._code = ""
        self._players: list[LightSocket] = []
        self._viewers: dict[LightSocket, _ViewerProgress] = {}
        self._state: View = {}
        self._ids = itertools.count()
        self._answers: dict[str, dict[str, Any]] = {}
        # The `seq` that every viewer has to reach, and how many have not.
        self._awaited, self._behind = 0, 0
        self._news = asyncio.Event()
        self._give_up_by = math.inf

    async def seat(self, players: int) -> None:
        """Make the table, and sit new players at it."""
        tokens = [
            (await self._server.post("/api/players", {"name": f"Load {n + 1}"}))["token"]
            for n in range(players)
        ]
        table = {"rules": _SMALL_BETS | {"preset": "party" if self._party else "classic"}, "timers": _TIMERS}
        self._code = (await self._server.post("/api/tables", table, tokens[0]))["code"]
        for token in tokens:
            self._players.append(await self._open(token, keeps_state=not self._players))
            await self._send([(self._players[-1], {"type": "sit", "buy_in": STARTING_BANKROLL})])

    async def fill(self, spectators: int) -> None:
        """Bring spectators in, and return once each has its snapshot."""
        for done in range(0, spectators, _OPENING_AT_ONCE):
            await asyncio.gather(*(self._open(None) for _ in range(min(_OPENING_AT_ONCE, spectators - done))))

    def look_at_odds(self) -> None:
        """Have every viewer ask for every hand's odds, as a spectator's page does."""
        for viewer in self._viewers:
            viewer.send(b'{"type": "ping", "odds": "all"}')

    async def play(self, start: float, end: float, interval: float) -> None:
        """Send a command at each tick of the clock or, with an interval of 0, as fast as they are seen.

        A command held up by the last one is timed from its own tick, so that a stall shows in full.
        """
        self._give_up_by = end + _PATIENCE_SECONDS
        for tick in itertools.count():
            due = start + tick * interval if interval else time.monotonic()
            if due >= end:
                return
            if (early := due - time.monotonic()) > 0:
                await asyncio.sleep(early)
            try:
                while not (chosen := list(itertools.islice(self._due(), None if self._party else 1))):
                    await self._next_news()
                await self._send(chosen)
            except TimeoutError:
                closed = any(viewer.closed for viewer in self._viewers)
                self.measured.errors["socket closed" if closed else "no answer"] += 1
                return
            self.measured.seconds += [max(0, time.monotonic() - due)] * len(chosen)

    def close(self) -> None:
        """Drop every socket."""
        for viewer in self._viewers:
            viewer.close()

    def _due(self) -> Iterator[_Asking]:
        state = self._state
        for number, (socket, seat) in enumerate(zip(self._players, state["seats"], strict=False)):
            if turn := seat["turn"]:
                # With the same cards, only different nerves make a party's hands part ways.
                stands_on = 17 - number % 6 if self._party else 17
                hits = "hit" in turn["moves"] and seat["hands"][turn["hand"]]["total"] < stands_on
                move = "decline" if state["phase"] == "insurance" else "hit" if hits else "stand"
                yield socket, {"type": "move", "turn": turn["id"], "move": move}
            elif state["phase"] == "betting" and not seat["bet"]:
                yield socket, {"type": "bet", "round": state["round"], "amount": state["rules"]["min_bet"]}

    async def _send(self, commands: list[_Asking]) -> None:
        unanswered = {str(next(self._ids)): asking for asking in commands}
        while unanswered:
            self._answers = {}
            for command_id, (socket, command) in unanswered.items():
                socket.send(msgspec.json.encode(command | {"id": command_id}))
            while len(self._answers) < len(unanswered):
                await self._next_news()
            refused = {each: answer["code"] for each, answer in self._answers.items() if "code" in answer}
            self._awaited = max(self._awaited, *(answer.get("seq", 0) for answer in self._answers.values()))
            unanswered = {each: unanswered[each] for each, code in refused.items() if code == "unavailable"}
            if refused:
                self.measured.errors.update(
                    "busy" if self._answers[each].get("key") == "busy" else code
                    for each, code in refused.items()
                )
                await asyncio.sleep(0.1)
        for seen in self._viewers.values():
            seen.awaited = seen.seq < self._awaited
            self._behind += seen.awaited
        while self._behind:
            await self._next_news()

    async def _next_news(self) -> None:
        self._news.clear()
        async with asyncio.timeout(min(_PATIENCE_SECONDS, self._give_up_by - time.monotonic())):
            await self._news.wait()

    async def _open(self, token: str | None, *, keeps_state: bool = False) -> LightSocket:
        seen, greeted = _ViewerProgress(), asyncio.Event()

        def take(message: bytes) -> None:
            head = _read_head(message)
            if head.type in ("ack", "error"):
                answer = msgspec.json.decode(message)
                self._answers[answer["id"]] = answer
                self._news.set()
            elif head.type == "busy":
                self._news.set()
            elif head.type == "odds":
                self.measured.odds += 1
            elif head.type in ("snapshot", "diff"):
                self.measured.diffs += head.type == "diff"
                if keeps_state:
                    self._keep_state(msgspec.json.decode(message))
                if seen.awaited and head.seq >= self._awaited:
                    seen.awaited = False
                    self._behind -= 1
                    if not self._behind:
                        self._news.set()
                seen.seq = head.seq
                greeted.set()

        async with asyncio.timeout(_PATIENCE_SECONDS):
            socket = await LightSocket.open(self._server.sockets + self._code, take, token)
            await greeted.wait()
        self._viewers[socket] = seen
        return socket

    def _keep_state(self, frame: dict[str, Any]) -> None:
        round_before = self._state.get("round", 1)
        if frame["type"] == "snapshot":
            self._state = frame["state"]
        else:
            apply_patch(self._state, frame["patch"])
        self.measured.rounds += self._state["round"] - round_before
        self._news.set()
