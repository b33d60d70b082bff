"""No plan, however wrong, is half stored; nor is a right one that meets damaged data."""

import json
import re
from importlib.resources import files

import pytest
from redis import ResponseError

from holecard.accounts.identity import register
from holecard.blackjack import Rules
from holecard.live.ownership.order import Order
from holecard.live.ownership.owned_table import OwnedTable
from holecard.store import keys
from holecard.store.commits import ownership
from holecard.store.redis.database import Database
from holecard.store.tables.lookup import create_table, find_table
from holecard.table import Table, Timers
from holecard.table.commands import Bet, Configure, Leave, MakeMove, NewInvite, Refill, Sit
from tests.support.offline_table import stack_table
from tests.support.processes import RedisProcess

SCRIPT = files("holecard.store").joinpath("lua/commits/commit.lua").read_text()
LEFT_OUT = object()
WRONG_VALUES = [LEFT_OUT, None, True, -1, 0.5, 2**53 - 1, 2**63, "", "FLUSHALL", [], [[]], {"key": 1}]
# A key of each type, which is the wrong type for most uses.
WRONG_VALUES += [keys.DEADLINES, keys.LEASE % "lease", "a hash", "a list"]
STEPS = {
    "sit": Sit("1", 1_000_000),
    "list": Configure("2", listed=True),
    "bet": Bet("3", 1, 1_000_000),
    "settle": MakeMove("4", 1, "stand"),
    "refill": Refill("5"),
    "invite": NewInvite("6"),
    "leave": Leave("7"),
}


class Commit:
    """One real commit, to be tried again and again on the data that it first met."""

    def __init__(self, client, source, arguments):
        self.client, (plan, *self.rest) = client, arguments
        self.plan, self.script = json.loads(plan), client.register_script(source)
        self.data = {key: client.dump(key) for key in client.scan_iter()}

    def reset(self):
        pipeline = self.client.pipeline().flushall()
        for key, value in self.data.items():
            pipeline.restore(key, 0, value)
        pipeline.execute()
        self._before = None

    def attempt(self, plan):
        """`whole` if the script got to its end, `nothing` if it wrote and published nothing, or `half`."""
        self._before = self._before or self._effects()
        try:
            if self.script(args=[json.dumps(plan), *self.rest])[0] == b"stored":
                return "whole"
        except ResponseError:
            pass
        return "nothing" if self._effects() == self._before else "half"

    def _effects(self):
        info = self.client.eval('return redis.call("INFO", "persistence", "commandstats")', 0)
        return re.findall(rb"(?:rdb_changes_since_last_save:|cmdstat_publish:calls=)\d+", info)


@pytest.fixture(scope="module")
async def commits(tmp_path_factory):
    """The commits of an evening on which Ann loses all that she has, refills and leaves."""
    redis, made = RedisProcess(tmp_path_factory.mktemp("redis"), "--appendonly", "no"), []

    class Recording(Database):
        async def run(self, script, *arguments):
            if script == "commit":
                made.append(Commit(redis.client, self.source_of(script), arguments))
            return await super().run(script, *arguments)

    database = Recording(redis.url)
    try:
        redis.client.pipeline().set(keys.LEASE % "lease", 1).hset("a hash", "a", 1).rpush(
            "a list", 1
        ).execute()
        _, ann = await register(database, "Ann")
        table = Table.open("Test", ann.id, Rules(max_bet=1_000_000), Timers())
        stack_table(table, "T T 7 9")
        table_id = (await find_table(database, (await create_table(database, table, 0)).code)).table_id
        owned = OwnedTable(database, table_id, "lease", await ownership.claim(database, table_id, "lease"))
        for command in STEPS.values():
            assert (await owned.obey(Order(table_id, ann.id, "Ann", command))).seq == len(made)
        yield dict(zip(STEPS, made, strict=True))
    finally:
        await database.close()
        redis.kill()


def wrong_versions_of(value):
    """Each copy that has one part, at any depth, left out or replaced."""
    places = range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    for place in places:
        for wrong in (*WRONG_VALUES, *wrong_versions_of(value[place])):
            copy = value.copy()
            if wrong is LEFT_OUT:
                del copy[place]
            else:
                copy[place] = wrong
            yield copy


def outcomes_of_wrong_plans(commit):
    commit.reset()
    for plan in wrong_versions_of(commit.plan):
        yield (outcome := commit.attempt(plan)), plan
        if outcome != "nothing":
            commit.reset()


@pytest.mark.parametrize("step", ["settle", "refill", "invite", "leave"])
def test_no_wrong_plan_is_half_stored(commits, step):
    outcomes = list(outcomes_of_wrong_plans(commits[step]))
    assert [plan for outcome, plan in outcomes if outcome == "half"] == []
    assert sum(outcome == "nothing" for outcome, _ in outcomes) > len(outcomes) / 2


def test_that_check_finds_out_a_script_that_writes_as_it_goes(commits, monkeypatch):
    commit = commits["leave"]
    hasty = commit.script.script.replace(b"commands[#commands + 1] = command", b"redis.call(unpack(command))")
    monkeypatch.setattr(commit, "script", commit.client.register_script(hasty))
    assert any(outcome == "half" for outcome, _ in outcomes_of_wrong_plans(commit))


def damages(commit):
    """Commands that each spoil one key or one field."""
    commit.reset()
    for key in commit.data:
        yield [("DEL", key)]
        yield [("DEL", key), ("SADD", key, "of another type")]
        for field in commit.client.hkeys(key) if commit.client.type(key) == b"hash" else ():
            yield [("HDEL", key, field)]
            for value in ("", "lots", "1.5", "1e3", "0x10", " 7", "-1", 2**53 - 1, 2**63 - 1):
                yield [("HSET", key, field, value)]


@pytest.mark.parametrize("step", STEPS)
def test_no_damage_to_what_is_stored_leaves_a_plan_half_stored(commits, step):
    commit, outcomes = commits[step], {}
    for damage in list(damages(commit)):
        commit.reset()
        for command in damage:
            commit.client.execute_command(*command)
        outcomes.setdefault(commit.attempt(commit.plan), damage)
    assert outcomes.keys() == {"whole", "nothing"}, outcomes.get("half")


@pytest.mark.parametrize("right", ["resetchannels", "-lpush", "-pexpire"])
def test_a_right_that_the_redis_user_lacks_stops_a_commit_before_its_first_write(commits, right):
    commit = commits["leave"]
    commit.reset()
    commit.client.execute_command("ACL", "SETUSER", "default", right)
    try:
        assert commit.attempt(commit.plan) == "nothing"
    finally:
        commit.client.execute_command("ACL SETUSER default allchannels +@all")


@pytest.mark.parametrize(
    ("amounts", "outcome"), [([600_000, 400_000], "whole"), ([600_000, 400_001], "nothing")]
)
def test_transfers_cannot_overdraw_between_them(commits, amounts, outcome):
    commit = commits["sit"]
    commit.reset()
    [buy_in] = [transfer for transfer in commit.plan["transfers"] if transfer["amount"]]
    assert (
        commit.attempt(commit.plan | {"transfers": [buy_in | {"amount": each} for each in amounts]})
        == outcome
    )


def test_the_script_knows_no_word_of_the_game():
    game = r"bankroll|bet|blackjack|bot|buy|cash|chip|house|invite|ledger|night|player|refill|round|seat|shoe"
    assert re.findall(rf"(?<![a-z])(?:{game})", SCRIPT.lower()) == []
