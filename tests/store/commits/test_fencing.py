"""The commit's checks, with owners played by hand on a real Redis."""

import pytest

from holecard.accounts.identity import register
from holecard.blackjack import Rules
from holecard.live.ownership.order import Order
from holecard.live.ownership.owned_table import OwnedTable
from holecard.store import keys
from holecard.store.commits import ownership
from holecard.store.commits.ownership import Superseded, Taken
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import create_table, find_table, read_table
from holecard.table import Table, Timers
from holecard.table.commands import Leave, Sit


class Stage:
    async def set(self, url):
        self.database = Database(url)
        _, self.ann = await register(self.database, "Ann")
        codes = await create_table(self.database, Table.open("Test", self.ann.id, Rules(), Timers()), 0)
        self.id = (await find_table(self.database, codes.code)).table_id

    async def claim(self, lease):
        # With no expiry, so that a lease ends only when the test ends it.
        await self.database.call("SET", keys.LEASE % lease, 1)
        claim = await ownership.claim(self.database, self.id, lease)
        return claim if isinstance(claim, Taken) else OwnedTable(self.database, self.id, lease, claim)

    def order(self, command):
        return Order(self.id, self.ann.id, "Ann", command)

    async def seq(self):
        return (await read_table(self.database, self.id)).seq


@pytest.fixture
async def stage(redis):
    stage = Stage()
    await stage.set(redis.url)
    yield stage
    await stage.database.close()


async def test_a_live_owner_keeps_its_table(stage):
    await stage.claim("first")
    assert await stage.claim("second") == Taken("first")


@pytest.mark.parametrize("replaced", [False, True])
async def test_an_owner_whose_lease_has_ended_commits_nothing(stage, replaced):
    old = await stage.claim("first")
    await ownership.end_lease(stage.database, "first")
    if replaced:
        await stage.claim("second")
        await stage.database.call("SET", keys.LEASE % "first", 1)
    with pytest.raises(Superseded):
        await old.obey(stage.order(Sit("1", 10_000)))
    assert await stage.seq() == 0


async def test_a_copy_that_is_behind_neither_commits_nor_refuses(stage):
    current, behind, also_behind = [await stage.claim("same") for _ in range(3)]
    await current.obey(stage.order(Sit("1", 10_000)))
    with pytest.raises(Superseded):
        await behind.obey(stage.order(Sit("2", 10_000)))
    with pytest.raises(Superseded):
        await also_behind.obey(stage.order(Leave("3")))
    assert await stage.seq() == 1


async def test_a_lapsed_lease_is_never_revived(stage):
    await ownership.take_lease(stage.database, "first")
    await ownership.end_lease(stage.database, "first")
    assert not await ownership.renew_lease(stage.database, "first")
