import pytest

from holecard.accounts.identity import identify
from holecard.store import keys
from holecard.store.errors import StoreUnavailable
from holecard.store.history.running_totals import read_night_span
from holecard.store.players.tokens import empty_account
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import find_table
from holecard.store.upkeep.store_upgrades import upgrade_store
from tests.store.saved_dumps import DUMPS, load_as_of


async def test_a_first_releases_player_is_deleted_only_once_their_first_token_can_be_ended(redis):
    load_as_of(redis, DUMPS[1], hours_ago=0)
    ann = DUMPS[1]["people"][0]
    async with Database(redis.url) as database:
        with pytest.raises(StoreUnavailable):
            await empty_account(database, ann["id"], 1)
        assert (await identify(database, ann["token"])).name == "Ann"
        await upgrade_store(database)
        await empty_account(database, ann["id"], 1)
        assert await identify(database, ann["token"]) is None


async def test_a_first_releases_night_gets_its_first_round(redis):
    load_as_of(redis, DUMPS[1], hours_ago=0)
    async with Database(redis.url) as database:
        table_id = (await find_table(database, DUMPS[1]["code"])).table_id
        # As if five rounds had been played on earlier nights.
        await database.call("HINCRBY", keys.LEDGER % table_id, "rounds", 5)
        await upgrade_store(database)
        assert (await read_night_span(database, table_id)).first_round == 6
