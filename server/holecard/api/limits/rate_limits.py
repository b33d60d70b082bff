"""How much one address or socket may ask of a worker.

Each is above what a party of a hundred does. Those who have a table's invite count apart, against limits
that let a thousand in from one office. Anyone can make a table, so they too have a bound for each address.
"""

import asyncio
import ipaddress
import time
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from holecard.live.metrics import instruments
from holecard.refusal import Refusal
from holecard.table.state.contest import MOST_ENTRANTS

SOCKETS_AN_ADDRESS = 500
INVITED_SOCKETS_AN_ADDRESS = 4_000
_ADDRESSES_REMEMBERED = 20_000


@dataclass(frozen=True)
class Rate:
    """`burst` at once, and `per_minute` from then on."""

    what: str
    burst: int
    per_minute: int

    def refusal(self) -> Refusal:
        """Count a refusal, and give its error."""
        instruments.LIMITED.inc()
        allowed = f"{self.burst} at once and then {self.per_minute} a minute"
        return Refusal("rate_limited", f"Too many {self.what}: the limit is {allowed}. Wait a moment.")


NEW_PLAYERS = Rate("new players from this address", burst=300, per_minute=10)
# A table's room, wherever its guests come from. A new invite starts afresh.
NEW_PLAYERS_AN_INVITE = Rate("new players with this invite", burst=MOST_ENTRANTS, per_minute=1)
INVITED_PLAYERS = Rate("invited players from this address", burst=2 * MOST_ENTRANTS, per_minute=10)
NEW_TABLES = Rate("new tables from this address", burst=200, per_minute=5)
WRONG_CODES = Rate("wrong table codes from this address", burst=200, per_minute=20)
WRONG_PASSWORDS = Rate("wrong passwords from this address", burst=20, per_minute=2)
# What one visitor behind an undeclared proxy may take of those two, so that some is left for the others.
WRONG_CODES_IN_LINE = Rate("further wrong table codes from this address", burst=2, per_minute=6)
WRONG_PASSWORDS_A_VISITOR = Rate("wrong passwords from this address", burst=10, per_minute=1)
SIGN_INS = Rate("sign-ins from this address", burst=200, per_minute=20)
CLAIMS = Rate("claims from this address", burst=60, per_minute=3)
CLAIM_CHECKS = Rate("tries of this claim", burst=200, per_minute=120)
CLUB_CHANGES = Rate("merges, answers and changes of night from this player", burst=100, per_minute=30)
DELETIONS = Rate("deleted players from this address", burst=100, per_minute=2)
MESSAGES = Rate("messages on this socket", burst=200, per_minute=1_800)
CHAT = Rate("chat lines and reactions from this player", burst=30, per_minute=120)
REACTIONS_A_TABLE = Rate("reactions at this table", burst=150, per_minute=600)
WATCHER_REACTIONS = Rate("reactions on this socket", burst=10, per_minute=60)
ACCOUNT_CHANGES = Rate("new names, links and recovery codes for this player", burst=30, per_minute=6)
QR_CODES = Rate("QR codes for this address", burst=300, per_minute=60)
SEATED_QR_CODES = Rate("QR codes for seated players at this address", burst=2_000, per_minute=300)
STRANGERS_QR_CODES = Rate("QR codes for this address without a player", burst=30, per_minute=6)
LONG_READS = Rate("downloads, charts and reviews for this address", burst=300, per_minute=300)
INVITED_LONG_READS = Rate("downloads, charts and reviews for guests at this address", 3_000, 3_000)
NEW_CHARTS = Rate("strategy charts for new rules from this address", burst=60, per_minute=12)
PRACTISE = Rate("deals and moves in Practise from this address", burst=300, per_minute=300)
PRACTISE_AT_A_TABLE = Rate("deals and moves in Practise from guests at this address", 3_000, 3_000)
COMMANDS = Rate("commands from this player", burst=200, per_minute=1_800)


class Allowance:
    """What is left of a rate: a token bucket."""

    __slots__ = ("_as_of", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._as_of = rate, float(rate.burst), time.monotonic()

    def remains(self) -> bool:
        """Whether one more is allowed."""
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._as_of) * self._rate.per_minute / 60)
        self._as_of = now
        return self._left >= 1

    def spend(self) -> bool:
        """Use one up, if one is left."""
        allowed = self.remains()
        self._left -= allowed
        return allowed

    async def wait(self) -> None:
        """Use one up, as soon as there is one.

        Frames are slowed down, not refused: an error would tell the sender of a resent command that it
        had changed nothing, and a flood that is not read stays in the sender's own buffers.
        """
        while not self.spend():
            await self.wait_until_allowed()

    async def wait_until_allowed(self) -> None:
        """Return as soon as one is left, without using it up."""
        while not self.remains():  # noqa: ASYNC110 - it waits for time, not for an event
            await asyncio.sleep((1 - self._left) * 60 / self._rate.per_minute)


class Limits:
    """The allowances of the addresses and players seen most recently."""

    def __init__(self, *, enforced: bool) -> None:
        self.enforced = enforced
        # Apart for each rate, or a crowd of players could push out what their address or invite has used.
        self._allowances: defaultdict[Rate, OrderedDict[str, Allowance]] = defaultdict(OrderedDict)
        self._sockets: Counter[str] = Counter()

    def spend(self, rate: Rate, who: str) -> None:
        """Count one against a rate, or raise `Refusal`."""
        if self.enforced and not self._allowance(rate, who).spend():
            raise rate.refusal()

    async def wait_for(self, rate: Rate, who: str) -> None:
        """Count one against a rate, waiting if need be."""
        if self.enforced:
            await self._allowance(rate, who).wait()

    async def wait_until_allowed(self, rate: Rate, who: str) -> None:
        """Wait until `spend` would not refuse."""
        await self._allowance(rate, who).wait_until_allowed()

    def check(self, rate: Rate, who: str) -> None:
        """Refuse someone who has used a rate up, without counting."""
        if self.is_used_up(rate, who):
            raise rate.refusal()

    def is_used_up(self, rate: Rate, who: str) -> bool:
        """Whether `spend` would refuse."""
        allowance = self._allowances[rate].get(who)
        return allowance is not None and not allowance.remains()

    def socket_from(self, address: str, *, invited: bool) -> AbstractContextManager[None]:
        """Count an open socket for the length of the block."""
        who, most = (
            (f"invited at {address}", INVITED_SOCKETS_AN_ADDRESS)
            if invited
            else (address, SOCKETS_AN_ADDRESS)
        )
        if self.enforced and self._sockets[who] >= most:
            instruments.LIMITED.inc()
            raise Refusal("rate_limited", f"This address already has {most} sockets open.")
        return counted_in(self._sockets, who)

    def _allowance(self, rate: Rate, who: str) -> Allowance:
        allowances = self._allowances[rate]
        allowance = allowances[who] = allowances.pop(who) if who in allowances else Allowance(rate)
        if len(allowances) > _ADDRESSES_REMEMBERED:
            allowances.popitem(last=False)
        return allowance


@contextmanager
def counted_in(counts: Counter[str], address: str) -> Iterator[None]:
    """Count one for an address during the block. An address with none takes no memory."""
    counts[address] += 1
    try:
        yield
    finally:
        counts[address] -= 1
        if not counts[address]:
            del counts[address]


def address_of(connection: HTTPConnection) -> str:
    """Whom a connection counts against. One IPv6 household has a whole /64 to choose from."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
