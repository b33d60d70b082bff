"""Limiting guesses at table codes, without shutting out those who have a right one.

If a right code simply passed while wrong ones were refused, the refusals would sort the guesses at full
speed. So past the limit, each look-up from an address waits until that address may make one more mistake.
A right code does not use that turn up, so the next in line goes at once.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from holecard.api.limits.forwarding import claimed_visitor, may_be_from_undeclared_proxy
from holecard.api.limits.rate_limits import WRONG_CODES, WRONG_CODES_IN_LINE, Limits, address_of, counted_in
from holecard.store.tables.lookup import Access

# The page gives a request ten seconds.
LONGEST_WAIT_SECONDS = 8
PLACES_AN_ADDRESS = 200

Find = Callable[[], Awaitable[Access | None]]

log = logging.getLogger(__name__)


class CodeGuesses:
    """A line for each address that is past its limit."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[str] = Counter()
        self._has_named_the_option = False

    async def look_up(self, connection: HTTPConnection, find: Find, find_among_own: Find) -> Access | None:
        """What `find` gives. Past the limit, a wrong code and a turn that does not come raise `Refusal`."""
        address, visitor = address_of(connection), claimed_visitor(connection)
        if visitor:
            self._name_the_option(f"{address} forwards requests, so its visitors share one set of limits")
        if not self._must_wait(address):
            access = await find()
            # Again, or a burst of guesses would all be let through before the first was counted.
            if not self._must_wait(address):
                if access is None:
                    self._limits.spend(WRONG_CODES, address)
                return access
        if may_be_from_undeclared_proxy(connection):
            self._name_the_option(f"{address} has sent too many wrong table codes, so all its visitors wait")
        if access := await find_among_own() or await self._in_turn(address, visitor, find):
            return access
        raise WRONG_CODES.refusal()

    def _must_wait(self, address: str) -> bool:
        return address in self._waiting or self._limits.is_used_up(WRONG_CODES, address)

    async def _in_turn(self, address: str, visitor: str | None, find: Find) -> Access | None:
        # A visitor who is told apart, and keeps wasting turns, has to leave them to the others.
        who = f"{address} {visitor}"
        self._limits.check(WRONG_CODES_IN_LINE, who)
        if self._waiting[address] >= PLACES_AN_ADDRESS:
            return None
        with suppress(TimeoutError), counted_in(self._waiting, address):
            async with asyncio.timeout(LONGEST_WAIT_SECONDS), self._lines.setdefault(address, asyncio.Lock()):
                self._limits.check(WRONG_CODES_IN_LINE, who)
                await self._limits.wait_until_allowed(WRONG_CODES, address)
                if access := await find():
                    return access
                self._limits.spend(WRONG_CODES, address)
                if visitor:
                    self._limits.spend(WRONG_CODES_IN_LINE, who)
        return None

    def _name_the_option(self, cause: str) -> None:
        if self._limits.enforced and not self._has_named_the_option:
            self._has_named_the_option = True
            log.warning("%s. If it is your proxy, name it in --trusted-proxies.", cause)
