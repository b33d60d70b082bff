import asyncio
import hashlib
import json
import os
import random
import resource
import subprocess
import threading
import zlib
from pathlib import Path

import msgspec
import pytest

from holecard.store import keys
from holecard.store.backups import backup_file
from tests.store.dump import dump, fixture, load
from tests.support.clients import eventually
from tests.support.in_process import invoke_holecard
from tests.support.playing import hosted, stand_through
from tests.support.processes import FORKED, HOLECARD, private_client

pytestmark = pytest.mark.slow

# Of the released dump of format 1, with a year to live on each table and a second on a link.
SAMPLE = Path(__file__).parents[1] / "store/backup_1.holecard"
RELEASED = json.loads(fixture(1).read_text())["redis"]


async def holecard(*arguments):
    return await asyncio.to_thread(invoke_holecard, *arguments)


def refusal(*arguments):
    status, out, err = invoke_holecard(*arguments)
    assert (status, out, len(err.splitlines())) == (1, "", 1), err
    return err


def without_ownership(dumped):
    return {
        key: {"hash": stored["hash"] | {"owner": None}} if ":table:" in key else stored
        for key, stored in dumped.items()
        if not key.startswith((keys.LEASES, keys.OWNED % ""))
    }


async def test_a_backup_taken_during_play_restores_under_valkey_and_plays_on(
    serve, casino_of, folder, tmp_path, monkeypatch
):
    casino = await casino_of(private_client(folder), serve("--data-dir", folder, program=FORKED))
    ann = await casino.sit(code := await casino.table(cards="5 T 6 8  9"))
    await ann.bet()
    crowd = [(await hosted(casino, rules={"min_bet": 100}, result=0))[1] for _ in range(4)]
    playing = asyncio.gather(*(stand_through(each, 2000) for each in crowd))
    await crowd[0].until(lambda: crowd[0].state["round"] > 2)
    status, out, err = await holecard("backup", file := tmp_path / "friday", "--data-dir", folder)
    assert (status, "Saved 6 players and 5 tables" in out, file.stat().st_mode & 0o777) == (0, True, 0o600), (
        err
    )
    await ann.move("double")
    assert not playing.done()
    playing.cancel()
    assert (
        "already holds 6 players and 5 tables" in (await holecard("restore", file, "--data-dir", folder))[2]
    )

    monkeypatch.setenv("PATH", os.devnull)
    new = folder / "new"
    assert (await holecard("restore", file, "--data-dir", new))[0] == 0
    casino = await casino_of(private_client(new), server := serve("--data-dir", new, program=FORKED))
    assert casino.redis.info()["server_name"] == "valkey"

    async def is_taken_up_unasked():
        return f"Table {casino.table_id(code)} goes on" in server.log

    await eventually(is_taken_up_unasked)
    ann = await casino.join(code, ann.person)
    await ann.move("double")
    assert (ann.seat["stack"], await casino.bankroll(ann.person)) == (52_000, 950_000)
    assert (await holecard("audit", "--data-dir", new))[0] == 0
    assert (await holecard("backup", file, "--data-dir", new))[0] == 0


@pytest.mark.parametrize("forbidden", [[], ["-client|pause"], ["-client"]], ids=str)
def test_a_backup_is_of_one_moment_though_writes_never_pause(redis, tmp_path, forbidden):
    names = [f"holecard:1:pot:{number}" for number in range(1500)]
    redis.client.mset(dict.fromkeys(names, 100) | {"another app's": 1})
    move = "redis.call('INCRBY', ARGV[2], redis.call('GETDEL', ARGV[1]) or 0)"
    history = [b"\xff\0\r\n%d" % number for number in range(750)]
    redis.client.rpush("holecard:1:history", *history)
    stopping = threading.Event()

    def keep_moving():
        while not stopping.is_set():
            moves = redis.client.pipeline(transaction=False)
            for _ in range(10):
                moves.eval(move, 0, *random.sample(names, 2))
            moves.execute()

    redis.client.execute_command("ACL", "SETUSER", "saver", "on", ">word", "~*", "&*", "+@all", *forbidden)
    (writer := threading.Thread(target=keep_moving)).start()
    try:
        url = redis.url.replace("//", "//saver:word@")
        assert invoke_holecard("backup", tmp_path / "b", "--redis-url", url)[0] == 0
    finally:
        stopping.set()
        writer.join()
    assert invoke_holecard("restore", tmp_path / "b", "--redis-url", redis.url[:-1] + "1")[0] == 0
    redis.client.swapdb(0, 1)
    assert sum(int(pot or 0) for pot in redis.client.mget(names)) == 100 * len(names)
    assert redis.client.lrange("holecard:1:history", 0, -1) == history
    assert redis.client.keys("another*") == []


def test_the_sample_of_version_1_restores_for_good(redis):
    assert (
        hashlib.sha256(SAMPLE.read_bytes()).hexdigest()
        == "761e3f66231279c0db28a7ec944808fd6424a347dda5d393f90728b2b8e63562"
    )
    status, out, _ = invoke_holecard("restore", SAMPLE, "--redis-url", redis.url)
    assert (status, "Restored 3 players and 2 tables" in out) == (0, True)
    assert redis.client.exists(keys.LINK % "lapsed") == 0
    restored = without_ownership(dump(redis.client))
    assert {key: restored.get(key) for key in without_ownership(RELEASED)} == without_ownership(RELEASED)
    assert [round(redis.client.ttl(key) / 86_400) for key in RELEASED if ":table:" in key] == [365, 365]
    assert {redis.client.ttl(key) for key in RELEASED if ":player:" in key} == {-1}
    assert invoke_holecard("audit", "--redis-url", redis.url)[0] == 0


def test_every_kind_of_key_comes_back_but_those_that_the_docs_leave_out(redis, tmp_path):
    kinds = {
        kind: pattern.replace("%s", "x")
        for kind, pattern in vars(keys).items()
        if str(pattern).startswith("holecard:")
    }
    redis.client.mset(dict.fromkeys(kinds.values(), 1) | {keys.EPOCH: (ahead := 10**14)})
    assert invoke_holecard("backup", tmp_path / "b", "--redis-url", redis.url)[0] == 0
    redis.client.flushdb()
    assert invoke_holecard("restore", tmp_path / "b", "--redis-url", redis.url)[0] == 0
    missing = {kind for kind, name in kinds.items() if not redis.client.exists(name)}
    assert missing == {"LEASE", "LEASES", "OWNED", "ODDS", "REFUSAL", "SERVER", "LINK", "CLAIM", "CLAIMS"}
    # Also where the clock is behind that of the store that was saved.
    assert int(redis.client.get(keys.EPOCH)) > ahead


def written_by_the_docs(*saved, **heading):
    heading = {"format": 1, "taken_at": 0, "keys": len(saved), "players": 0, "tables": 0} | heading
    packed = [zlib.compress(msgspec.msgpack.encode(key)) for key in saved]
    body = b"Holecard backup 1\n%b\n" % json.dumps(heading).encode()
    body += b"".join(len(each).to_bytes(4, "big") + each for each in packed)
    return b"%b\nsha256 %b\n" % (body, hashlib.sha256(body).hexdigest().encode())


def test_a_cut_altered_foreign_or_newer_file_is_refused_before_anything_is_made(tmp_path):
    whole, file, data = SAMPLE.read_bytes(), tmp_path / "file", tmp_path / "data"
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in (20, 50, 900, len(whole) - 74)]
    for told, contents in {
        "is empty": [b""],
        "is cut short": [whole[:18], whole[:60], whole[:2000], whole[:-73], whole[:-1], whole + b"\0"],
        "is damaged": [
            *flipped,
            whole[:900] + whole[901:],
            whole.replace(b"\n", b"\r\n"),
            written_by_the_docs([b"another app's", "string", -1, [b"1"]]),
            written_by_the_docs([b"holecard:1:x", "hash", -1, [b"field"]]),
            written_by_the_docs([b"holecard:format", "string", -1, [b"99"]]),
            written_by_the_docs(keys=1),
            written_by_the_docs(),
            written_by_the_docs(players=23, tables=11),
            written_by_the_docs([b"holecard:1:lease:x", "string", -1, [b"1"]]),
            *(
                written_by_the_docs([b"holecard:1:x", "string", -1, [b"1"]], **claim)
                for claim in ({"players": 1}, {"tables": 1}, {"format": 2}, {"format": 0})
            ),
        ],
        "is not a Holecard backup": [b"{}", whole[:5], os.urandom(8) + whole, b"Holecard backup x\n"],
        "is a snapshot by Redis": [b"REDIS0010", b"VALKEY080"],
        "unpack it first": [b"\x1f\x8b\x08"],
        "Upgrade Holecard": [whole.replace(b"backup 1", b"backup 2"), written_by_the_docs(format=99)],
    }.items():
        for content in contents:
            file.write_bytes(content)
            assert told in refusal("restore", file, "--data-dir", data)
    # It takes no room, and would take an hour to read.
    file.write_bytes(whole[:2000])
    os.truncate(file, 1 << 40)
    assert "is cut short" in refusal("restore", file, "--data-dir", data)
    file.unlink()
    assert "No such file" in refusal("restore", file, "--data-dir", data)
    os.mkfifo(file)
    assert "is a pipe" in refusal("restore", file, "--data-dir", data)
    assert not data.exists()


def test_a_restore_counts_neither_deleted_players_nor_what_has_lapsed(redis, tmp_path):
    lasting = [keys.PLAYER % "ann", keys.PLAYER % "bob", keys.DELETED % "bob", keys.TABLE % "open"]
    expiries = dict.fromkeys(lasting, -1) | {keys.TABLE % "closed": 60_000}
    saved = [[name.encode(), "hash", at, [b"field", b"1"]] for name, at in expiries.items()]
    (file := tmp_path / "file").write_bytes(written_by_the_docs(*saved, players=2, tables=2))
    assert "Restored 1 player and 1 table," in invoke_holecard("restore", file, "--redis-url", redis.url)[1]
    assert "Saved 1 player and 1 table " in invoke_holecard("backup", file, "--redis-url", redis.url)[1]


def test_a_backup_beyond_a_limit_is_neither_read_nor_written(redis, tmp_path, monkeypatch):
    restore = ("restore", file := tmp_path / "file", "--data-dir", tmp_path / "data")
    with file.open("wb") as sparse:
        sparse.write(SAMPLE.read_bytes()[:2000])
        sparse.seek(1 << 40)
        sparse.write(SAMPLE.read_bytes()[-73:])
    assert "is over the limit of 4 GB" in refusal(*restore)
    file.write_bytes(written_by_the_docs(keys=5_000_001))
    assert "is over the limit of 5,000,000 keys" in refusal(*restore)
    # It packs into a few kilobytes.
    file.write_bytes(written_by_the_docs([b"holecard:1:x", "list", -1, [b""] * 5_000_001]))
    assert "is over the limit of 256 MB or 5,000,000 items in one key" in refusal(*restore)

    load(redis.client, RELEASED)
    file.write_bytes(SAMPLE.read_bytes())
    for limit in ("LARGEST_FILE", "LARGEST_KEY", "MOST_KEYS"):
        with monkeypatch.context() as patch:
            patch.setattr(backup_file, limit, 2)
            assert "the limit of" in refusal(*restore)
            assert "the limit of" in refusal("backup", file, "--redis-url", redis.url)
    assert (file.read_bytes(), (tmp_path / "data").exists()) == (SAMPLE.read_bytes(), False)


def test_a_restore_that_cannot_finish_leaves_the_store_as_it_was(redis, tmp_path):
    restore = ("restore", file := tmp_path / "file", "--redis-url", redis.url)
    file.write_bytes(
        written_by_the_docs(*([b"holecard:1:%d" % n, "list", -1, [bytes(9000)]] for n in range(500)))
    )
    redis.client.config_set("maxmemory", redis.client.info()["used_memory"] + 1_000_000)
    assert ("maxmemory" in refusal(*restore), redis.client.dbsize()) == (True, 0)
    redis.client.config_set("maxmemory", 0)

    for key, told in (("another app's", "holds other data"), (keys.FORMAT_KEY, "has been started on it")):
        redis.client.set(key, 1)
        assert (told in refusal(*restore), redis.client.keys()) == (True, [key.encode()])
        redis.client.delete(key)

    redis.client.set("holecard:restoring:killed:0:holecard:1:left", 1)
    assert (invoke_holecard(*restore)[0], len(redis.client.keys("holecard:1:[0-9]*"))) == (0, 500)
    assert redis.client.keys("*left") == []


def test_a_backup_replaces_only_a_backup_and_only_with_a_whole_one(redis, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (earlier := folder / "earlier").write_bytes(SAMPLE.read_bytes())
    (notes := folder / "notes").write_text("Holecard backup every Friday")
    (link := folder / "link").symlink_to(earlier)
    store = ("--redis-url", redis.url)
    assert "holds no Holecard data" in refusal("backup", earlier, *store)
    assert "no Holecard data" in refusal("backup", earlier, "--data-dir", folder / "typo")
    load(redis.client, RELEASED)
    for file, told in ((notes, "is not a backup"), (folder, "is a folder"), (folder / "a/b", "Cannot write")):
        assert told in refusal("backup", file, *store)

    def with_a_full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    command = [HOLECARD[0], "-B", *HOLECARD[1:], "backup", earlier, *store]
    done = subprocess.run(command, preexec_fn=with_a_full_disk, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, f"holecard: Cannot write {earlier}: File too large.\n")
    assert (earlier.read_bytes(), notes.read_text()) == (SAMPLE.read_bytes(), "Holecard backup every Friday")

    assert invoke_holecard("backup", link, *store)[0] == 0
    assert (link.is_symlink(), earlier.stat().st_mode & 0o777) == (True, 0o600)
    assert sorted(folder.iterdir()) == [earlier, link, notes]
