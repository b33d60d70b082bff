"""`holecard players` and `holecard tables`."""

import asyncio
import re

from holecard.store import keys
from tests.store.dump import fixture
from tests.support.in_process import invoke_holecard
from tests.support.processes import FORKED, private_client
from tests.support.traces import keys_with


async def holecard(*arguments, stdin=b""):
    return await asyncio.to_thread(invoke_holecard, *arguments, stdin=stdin)


async def test_an_owner_finds_helps_and_deletes_while_the_server_runs_and_once_it_has_stopped(
    folder, serve, casino_of
):
    server = serve("--data-dir", folder, "--public-url", "https://cards.example.org/bj", program=FORKED)
    casino, here = await casino_of(private_client(folder), server), ("--data-dir", folder)
    zoe, _, ann, twin, _ = [
        await casino.person(name) for name in ("Zoë Łu", "Anna", "Ann", "ann", "[red]\u200fx")
    ]
    casino.redis.hset(keys.PLAYER % twin.id, "name", "ann \x1b[2J")
    code, kept = await casino.table(zoe, cards="T T 9  9 8 T"), await casino.table(ann)
    seated = [await casino.join(code, person) for person in (zoe, ann)]
    for client in seated:
        await client.do("sit", buy_in=50_000)
    await asyncio.gather(*(client.bet() for client in seated))

    status, listing, _ = await holecard("players", *here)
    assert (status, listing.splitlines()[-1], "\x1b" in listing, "[red]" in listing) == (
        0,
        "5 players.",
        False,
        True,
    )
    assert re.search(rf"{zoe.id}  \$9,500 +\$500 +20\d\d-.*  Zoë Łu", listing)
    for typed in ("ZOE", zoe.id[:6].upper()):
        assert (await holecard("players", *here, "find", typed))[1].endswith("Zoë Łu\n1 player.\n")
    for typed in (" ".join(code.lower()), f"https://cards.example.org/bj/t/{code}?tv", "łu's TABLE"):
        assert (await holecard("tables", "find", typed, *here))[1].endswith("Zoë Łu’s table\n1 table.\n")
    status, candidates, why = await holecard("players", "delete", "an", "--yes", *here)
    assert (status, len(candidates.splitlines()), "any of these 3 players" in why) == (1, 4, True)
    for nobody in ("Bob", " "):
        assert "No player matches" in (await holecard("players", "delete", nobody, "--yes", *here))[2]

    told = (await holecard("players", "link", "Ann", *here))[1]
    secret = re.search(r"^https://cards.example.org/bj/#link=(\S+)$", told, re.MULTILINE)[1]
    assert 23 * 3600 < casino.redis.ttl(casino.redis.hget(keys.PLAYER % ann.id, "link")) <= 24 * 3600
    answers = [await casino.request("POST", "/api/sign-in", json={"link": secret}) for _ in range(2)]
    assert (answers[0].json()["player"]["id"], answers[1].status_code) == (ann.id, 401)

    for answer in (b"", b"\n", b"no\n"):
        status, _, why = await holecard("players", "delete", "zoe", *here, stdin=answer)
        assert (status, "Nothing was deleted" in why) == (1, True)
    # A table that cannot be read leaves the deletion half done, and the rest of it is not held up.
    damaged, state = keys.TABLE % "0123456789abcdef", f'{{"host": "{zoe.id}"'
    casino.redis.hset(damaged, mapping={"seq": 1, "state": state, "code": "X", "watch_code": "Y"})
    status, _, why = await holecard("players", "delete", "zoe", *here, stdin=b"Yes\n")
    assert (status, "table 0123456789abcdef" in why, await seated[0].closed()) == (1, True, 4410)
    assert keys_with(casino.redis, "Zoë") == [keys.DELETIONS]
    assert "half deleted" in (await holecard("players", *here))[1]
    casino.redis.delete(damaged)
    assert (await holecard("players", "delete", "zoe", "--yes", *here))[0] == 0
    assert keys_with(casino.redis, "Zoë") == []

    await seated[1].turn()
    await asyncio.to_thread(server.stop)
    assert (await holecard("tables", "delete", code, *here, stdin=b"y\n"))[0] == 0
    listing = (await holecard("tables", *here))[1]
    assert (kept in listing, code in listing) == (True, False)
    listing = (await holecard("players", "list", *here))[1]
    assert re.search(rf"{ann.id}  \$10,000 +\$0 ", listing)
    status, told, _ = await holecard("audit", *here)
    assert (status, "Checked 4 players and 1 table." in told) == (0, True)


def test_a_mistyped_folder_or_an_empty_redis_is_not_an_empty_list(tmp_path, redis):
    for command in ("players", "tables"):
        for where in (("--data-dir", tmp_path / "typo"), ("--redis-url", redis.url)):
            status, _, why = invoke_holecard(command, *where)
            assert (status, "There is no Holecard data" in why) == (1, True)
    assert not (tmp_path / "typo").exists()


def test_a_typed_folder_is_never_passed_over_for_a_redis_in_the_environment(tmp_path, redis, monkeypatch):
    monkeypatch.setenv("HOLECARD_REDIS_URL", redis.url)
    here, file = ("--data-dir", tmp_path), tmp_path / "backup"
    for command in (
        ("players", *here, "delete", "Ann"),
        ("tables", "delete", "Friday", *here),
        ("backup", file, *here),
        ("restore", fixture(1).with_name("backup_1.holecard"), *here),
    ):
        status, _, why = invoke_holecard(*command)
        assert (status, "not both" in why) == (1, True)
    # As in a container, whose image names a folder.
    monkeypatch.setenv("HOLECARD_DATA_DIR", str(tmp_path))
    assert "no Holecard data in Redis" in invoke_holecard("players")[2]


async def test_a_link_is_whole_on_a_server_that_only_this_computer_reaches(serve, casino_of, folder):
    casino = await casino_of(private_client(folder), server := serve("--data-dir", folder, program=FORKED))
    await casino.person("Ann")
    assert f"\n{server.url}/#link=" in (await holecard("players", "link", "Ann", "--data-dir", folder))[1]
