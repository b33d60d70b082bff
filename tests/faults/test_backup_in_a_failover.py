"""A backup is all from one Redis, or is not written."""

import pytest

from holecard.store.backups.live_copy import KeyCopies
from tests.faults.sentinel_group import cut_replicas_off
from tests.support.in_process import invoke_holecard

# More than a backup reads at once.
POTS = [f"holecard:1:pot:{number}" for number in range(1500)]


@pytest.fixture
def servers(group):
    """A primary with 2 in every pot, and a replica that has missed that and still has 1."""
    group.start(replicas=1)
    group.primary.client.mset(dict.fromkeys(POTS, 1))
    group.wait_until_whole()
    cut_replicas_off(group.primary)
    group.primary.client.mset(dict.fromkeys(POTS, 2))
    return group.primary, *group.replicas


def pots_in(file, redis):
    redis.client.flushdb()
    assert invoke_holecard("restore", file, "--redis-url", redis.url)[0] == 0
    return set(redis.client.mget(POTS))


def while_copying(monkeypatch, happening):
    """Once the backup has its first keys, and before it reads the rest."""
    keep, to_come = KeyCopies.keep, [happening]

    def keep_and_go_on(*arguments):
        keep(*arguments)
        if to_come:
            to_come.pop()()

    monkeypatch.setattr(KeyCopies, "keep", keep_and_go_on)


@pytest.mark.parametrize("fate", ["killed", "demoted"])
def test_a_failover_ends_a_backup_and_leaves_the_earlier_one(
    fate, group, servers, redis, tmp_path, monkeypatch
):
    old, new = servers
    file = tmp_path / "backup"
    assert invoke_holecard("backup", file, "--redis-url", old.url)[0] == 0

    def fail_over():
        new.client.replicaof("NO", "ONE")
        group.primary = new
        if fate == "killed":
            old.kill()
        else:
            # It keeps the backup's connections, and answers them from the new primary's data.
            old.client.replicaof("127.0.0.1", new.port)
            group.wait_until_whole()

    while_copying(monkeypatch, fail_over)
    status, out, err = invoke_holecard("backup", file, "--redis-url", old.url)
    assert (status, out, len(err.splitlines())) == (1, "", 1)
    assert "nothing was written. Run it again." in err
    assert pots_in(file, redis) == {b"2"}

    assert invoke_holecard("backup", file, "--redis-url", new.url)[0] == 0
    assert pots_in(file, redis) == {b"1"}
