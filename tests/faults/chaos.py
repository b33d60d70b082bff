"""Tables at play on three workers while faults strike. The seed fixes the faults and their order."""

import asyncio
import json
import re
import signal
import uuid
from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

import jsonpatch
from websockets.exceptions import WebSocketException

from holecard.protocol.large_party import shared_part
from holecard.store import keys
from tests.support.processes import PATIENCE

_BROKEN_SOCKET = (OSError, WebSocketException)
# Whoever loses the first round is topped up for the second.
_LEVELS = [{"round": 1, "min_bet": 1000, "max_bet": 3000}, {"round": 2, "min_bet": 5000, "max_bet": 9000}]
_CONTEST = {"rounds": 2, "chips": 5000, "levels": _LEVELS, "teams": ["Reds", "Blues"]}

# At the large party, the first seats only sit out. That is cheaper, and still leaves some gamblers unshown.
_SITTING_OUT, _GAMBLING = 25, 9


class Gambler:
    """Plays on through anything: reconnects to any worker, and resends until it has an answer."""

    def __init__(self, casino, code, person, random):
        # The statuses that it has seen, at a table where it owns the contests.
        self.statuses, self.keeps_a_bot = None, False
        self.casino, self.code, self.person, self.random = casino, code, person, random
        self.client, self.clients = None, []
        self.acks, self.refused, self.bought = {}, {}, 0
        self.sittings = []

    async def connected(self):
        while self.client is None:
            with suppress(*_BROKEN_SOCKET):
                self.client = await self.casino.join(self.code, self.person, on=self.random.randrange(3))
                self.clients.append(self.client)
            await asyncio.sleep(0.05)
        return self.client

    async def play(self, stop):
        while not stop.is_set():
            try:
                client = await self.connected()
                await client.reply_to('{"type": "ping"}', lambda frame: frame["type"] == "pong")
            except _BROKEN_SOCKET:
                self.client = None
                continue
            if command := self._choose(client):
                await self._settle(uuid.uuid4().hex, command)
            await asyncio.sleep(self.random.uniform(0.02, 0.15))

    def _choose(self, client):
        seat, roll = client.seat, self.random.random()
        contest, rules = client.state["contest"], client.state["rules"]
        if seat is None:
            return {"type": "sit", "buy_in": 20_000}
        if (
            self.keeps_a_bot
            and roll > 0.8
            and not any(each and each["bot"] for each in client.state["seats"])
        ):
            return {"type": "add_bot"}
        if self.statuses is not None and (command := self._as_owner(contest, roll)):
            return command
        if contest and contest["status"] == "lobby" and roll < 0.5:
            return {"type": "join_team", "team": self.random.randrange(2)}
        if roll < 0.01:
            return {"type": "leave"}
        if roll < 0.05 or (seat["stack"] < 5000 and not contest):
            least = 1 if seat["stack"] else 100
            return {"type": "add_chips", "amount": self.random.randrange(least, least + 60) * 100}
        if turn := seat["turn"]:
            return {"type": "move", "turn": turn["id"], "move": self.random.choice(turn["moves"])}
        if client.state["phase"] == "betting" and not (seat["bet"] or seat["sealed"]):
            return {
                "type": "bet",
                "side": {"poker": 100} if rules["side_bets"] and roll < 0.5 else None,
                "round": client.state["round"],
                "amount": max(
                    rules["min_bet"], min(seat["stack"] // 100, self.random.randrange(10, 30)) * 100
                ),
                "box": self.random.choice([None, *range(rules["boxes"])]),
            }
        return None

    def _as_owner(self, contest, roll):
        self.statuses.add(status := contest and contest["status"])
        if status is None:
            return {"type": "open_contest", **_CONTEST} if roll > 0.9 else None
        following = {"lobby": "start_contest", "finished": "close_contest"}.get(status)
        return {"type": following} if following and roll > 0.7 else None

    async def _settle(self, command_id, command):
        answer = await self._ask(command_id, command)
        if answer["type"] == "error":
            assert answer["code"] != "internal", answer
            self.refused[command_id] = command, answer
            return
        self.acks[command_id] = answer["seq"]
        if command["type"] == "add_chips":
            self.bought += command["amount"]
        elif command["type"] == "sit":
            self.sittings.append(answer["seq"])
        if self.random.random() < 0.1:
            assert await self._ask(command_id, command) == answer

    async def _ask(self, command_id, command):
        while True:
            try:
                answer = await (await self.connected()).send(id=command_id, **command)
                if answer.get("code") != "unavailable":
                    return answer
            except _BROKEN_SOCKET:
                self.client = None
            await asyncio.sleep(0.1)


class Faults:
    """Each public method strikes once, and puts right what it broke."""

    def __init__(self, casino, redis, wire, gamblers, random):
        self._casino, self._redis, self._wire, self._gamblers, self._random = (
            casino,
            redis,
            wire,
            gamblers,
            random,
        )

    def schedule(self, count):
        """Every kind once, in a random order, before any comes again."""
        kinds = sorted(name for name in vars(Faults) if not name.startswith("_") and name != "schedule")
        rounds = [self._random.sample(kinds, len(kinds)) for _ in range(count // len(kinds) + 1)]
        return [kind for kinds in rounds for kind in kinds][:count]

    async def worker_killed(self):
        (server := self._random.choice(self._casino.servers)).kill()
        await asyncio.to_thread(server.start)

    async def worker_killed_in_mid_beat(self):
        def half_sealed(code):
            return len(self._casino.stored(code).game.sealed) > 0

        large_party = self._gamblers[-1].code
        async with asyncio.timeout(PATIENCE):
            while True:
                # A table that is between owners has none to kill.
                if half_sealed(large_party) and (server := self._owner_of(large_party)):
                    # Frozen first, so that the beat cannot end before the kill.
                    server.process.send_signal(signal.SIGSTOP)
                    if half_sealed(large_party):
                        server.kill()
                        return await asyncio.to_thread(server.start)
                    server.process.send_signal(signal.SIGCONT)
                await asyncio.sleep(0.01)

    def _owner_of(self, code):
        owner = self._casino.redis.hget(keys.TABLE % self._casino.table_id(code), "owner") or b"none"
        worker = owner.decode().partition(".")[0]
        return next((server for server in self._casino.servers if worker in server.log), None)

    async def worker_terminated(self):
        server = self._random.choice(self._casino.servers)
        assert await asyncio.to_thread(server.stop) == 0
        await asyncio.to_thread(server.start)

    async def worker_frozen(self):
        (process := self._random.choice(self._casino.servers).process).send_signal(signal.SIGSTOP)
        await asyncio.sleep(self._random.uniform(1, 2.5))
        process.send_signal(signal.SIGCONT)

    async def redis_killed(self):
        self._redis.kill()
        await asyncio.sleep(self._random.uniform(0, 2))
        await asyncio.to_thread(self._redis.start)

    async def memory_full(self):
        self._redis.client.config_set("maxmemory", 1)
        await asyncio.sleep(self._random.uniform(0.3, 2))
        self._redis.client.config_set("maxmemory", 0)

    async def connections_cut(self):
        self._wire.cut()

    async def scripts_flushed(self):
        self._redis.client.script_flush()

    async def commit_reply_lost(self):
        lost = self._wire.replies_lost
        self._wire.lose_reply_to(b"command_key")
        async with asyncio.timeout(PATIENCE):
            while self._wire.replies_lost == lost:
                await asyncio.sleep(0.02)

    async def messages_lost(self):
        self._wire.lose_messages_with(b"holecard")
        await asyncio.sleep(self._random.uniform(0.2, 1))
        self._wire.lose_messages_with(None)

    async def sockets_cut(self):
        for gambler in self._random.sample(self._gamblers, len(self._gamblers) // 2):
            if gambler.client:
                gambler.client.socket.transport.abort()


async def seat_gamblers(casino, tables, seed, *, bots=False):
    """At so many small tables, and last at a large party."""
    gamblers = []
    for number in range(tables):
        rules = {
            "turn_order": ("seats", "together", "party", "party")[number % 4],
            "preset": ("classic", "european", "strip")[number % 3],
            "side_bets": number % 3 > 0,
        }
        rules |= {"boxes": 3, "decks": 6} if number % 4 == 3 else {}
        people = [await casino.person() for _ in range(3)]
        code = await casino.table(people[0], rules=rules, bet=1, turn=2, result=0)
        for person in people:
            gamblers.append(Gambler(casino, code, person, Random(seed + len(gamblers))))
        if number in (0, 3, 5, 6):
            gamblers[-3].statuses = set()
        # Each turn order, and contests both at a party and not.
        gamblers[-3].keeps_a_bot = bots and number < 4
    people = [await casino.person() for _ in range(_GAMBLING)]
    code = await casino.table(people[0], rules={"preset": "game_night"}, bet=1, turn=2, result=0)
    for _ in range(_SITTING_OUT):
        await (guest := await casino.sit(code)).do("away", away=True)
        await guest.socket.close()
    for person in people:
        gamblers.append(Gambler(casino, code, person, Random(seed + len(gamblers))))
    gamblers[-_GAMBLING].statuses = set()
    return gamblers


def bots_moves(redis):
    """How many times Redis's own log of writes has each bot's move, by its table and turn."""
    return Counter(re.findall(rb":command:(\w+):[^\r]+:turn-(\d+)\r\n\$\d+\r\n\d+\r\n", _log_of(redis)))


def _log_of(redis):
    return b"".join(file.read_bytes() for file in redis.folder.glob("appendonlydir/*.incr.aof"))


def check_exactly_once(casino, redis, gamblers):
    """Redis's own log of writes has each acknowledged command once, at its `seq`, and no other command."""
    log = _log_of(redis)
    pattern = rb":command:\w+:(\w+):(\w+)\r\n\$\d+\r\n(\d+)\r\n"
    theirs = {gambler.person.id.encode() for gambler in gamblers}
    written = Counter(
        (id.decode(), int(seq)) for player, id, seq in re.findall(pattern, log) if player in theirs
    )
    acknowledged = Counter(ack for gambler in gamblers for ack in gambler.acks.items())
    refused = {command_id: why for gambler in gamblers for command_id, why in gambler.refused.items()}
    unknown = {stored: refused.get(stored[0]) for stored in written - acknowledged}
    assert written == acknowledged, f"Lost: {acknowledged - written}. Stored without an ack: {unknown}"
    with_contests = {gambler.code for gambler in gamblers if gambler.statuses is not None}
    for gambler in gamblers:
        ledger = keys.LEDGER % casino.table_id(gambler.code)
        # Sitting down costs nothing in a contest, and the log has each table as each step left it.
        owned = gambler.code in with_contests
        paid = [
            seq for seq in gambler.sittings if not (owned and _in_contest(log, casino, gambler.code, seq))
        ]
        bought = int(casino.redis.hget(ledger, f"{gambler.person.id}:buy_in") or 0)
        assert bought == gambler.bought + 20_000 * len(paid)


def _in_contest(log, casino, code, seq):
    key = (keys.TABLE % casino.table_id(code)).encode()
    # A step writes only what it changed, so its state is the last one written before the next step.
    next_step = log.find(b"%b\r\n$3\r\nseq\r\n$%d\r\n%d\r\n" % (key, len(str(seq + 1)), seq + 1))
    written_at = log.rindex(b"%b\r\n$5\r\nstate\r\n" % key, 0, next_step)
    return "contest" in json.loads(re.compile(rb"\{[^\r]*").search(log, written_at)[0])["table"]


async def check_contests(casino, gamblers):
    """Each contest that finished is listed once, and counted once if at all. Returns how many there were."""
    owners, finished = [gambler for gambler in gamblers if gambler.statuses is not None], 0
    assert set().union(*(owner.statuses for owner in owners)) == {None, "lobby", "running", "finished"}
    for owner in owners:
        shown = {state["result"] for client in owner.clients for state in client.states} - {None}
        listed = (await casino.get(f"/api/tables/{owner.code}/results"))["results"]
        counted = (await casino.get(f"/api/tables/{owner.code}/season"))["contests"]
        counting = sum(not each["uncounted"] for each in listed)
        assert len(listed) == 200 or (shown <= {each["id"] for each in listed} and counted == counting)
        finished += counted
    return finished


async def check_viewers_agree(casino, gamblers):
    """All end on what Redis holds, and no two ever saw different states under one `seq`."""
    seen = defaultdict(dict)
    for gambler in gamblers:
        async with asyncio.timeout(PATIENCE):
            while True:
                stored, client = await casino.get(f"/api/tables/{gambler.code}"), await gambler.connected()
                if client.socket.close_code:
                    gambler.client = None
                elif client.seq == stored["seq"]:
                    break
                await asyncio.sleep(0.05)
        own = next(
            (seat for seat in stored["state"]["seats"] if seat and seat["player"] == gambler.person.id), None
        )
        assert (shared_part(client.state), client.seat) == (shared_part(stored["state"]), own)
        for client in gambler.clients:
            seqs = [frame["seq"] for frame in client.frames if frame["type"] in ("snapshot", "diff")]
            for seq, state in zip(seqs, map(shared_part, client.states), strict=True):
                first = seen[gambler.code].setdefault(seq, state)
                assert first == state, f"At {seq}: {jsonpatch.make_patch(first, state)}"
    assert any(state["crowd"] for state in seen[gamblers[-1].code].values())
    return sum(max(state["round"] for state in states.values()) - 1 for states in seen.values())
