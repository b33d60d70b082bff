from holecard.store import keys
from tests.support.in_process import invoke_audit
from tests.support.processes import FORKED, private_client, run_forked


async def test_the_audit_says_where_the_money_is_and_finds_a_cent_wrong_anywhere(own_casino, redis):
    casino = await own_casino(1)
    code = await casino.table(cards="A 9 K 7  5 T 6 8", result=0)
    ann = await casino.sit(code)
    await ann.bet(1500)
    await ann.phase("betting", round=2)
    await ann.bet()
    casino.servers[0].stop()
    status, out, _ = run_forked("audit", "--redis-url", redis.url)
    assert (status, " ".join(out.split())) == (
        0,
        "Checked 2 players and 1 table. Granted $20,000 In bankrolls $19,500 On tables $522.50 "
        "Won by the house -$22.50 All money adds up.",
    )

    player, table, client = ann.person.id, casino.table_id(code), redis.client

    def add_a_cent(table):
        table.game.players[0].stack += 1

    saved = {key: client.dump(key) for key in client.keys("*") if b":lease:" not in key}
    for tamper, named in [
        (lambda: client.hincrby(keys.PLAYER % player, "bankroll", 1), "has $10,022.51"),
        (
            lambda: [client.hincrby(keys.PLAYER % player, field, 1) for field in ("bankroll", "granted")],
            "granted",
        ),
        (lambda: client.hset(keys.PLAYER % player, "bankroll", "lots"), "cannot be read"),
        (lambda: client.set(keys.HOLDINGS % player, "of another type"), "cannot be read"),
        (lambda: client.hincrby(keys.TABLE % table, "house", 1), "the house has won"),
        (lambda: client.hincrby(keys.LEDGER % table, f"{player}:buy_in", 1), "the ledger says"),
        (lambda: casino.rewrite(code, add_a_cent), "has $522.51 in chips"),
        (lambda: client.delete(keys.TABLE % table), "no record of them"),
        (lambda: client.delete(keys.PLAYER % player), "has no account"),
        (lambda: client.hset(keys.TABLE % table, "state", "{"), "cannot be read"),
    ]:
        tamper()
        status, out, _ = await invoke_audit(redis)
        assert (status, named in out) == (1, True), out
        for key, value in saved.items():
            client.restore(key, 0, value, replace=True)


async def test_the_audit_opens_a_data_folder_and_leaves_it_as_it_found_it(serve, casino_of, folder):
    server = serve("--data-dir", folder, program=FORKED)
    casino = await casino_of(private_client(folder), server)
    await casino.sit(await casino.table())
    for running in (True, False):
        status, out, _ = run_forked("audit", "--data-dir", folder)
        assert (status, "2 players" in out, (folder / "redis.sock").exists()) == (0, True, running)
        server.stop()


def test_a_folder_with_no_data_does_not_pass_for_clean_books(folder):
    status, _, err = run_forked("audit", "--data-dir", folder / "typo")
    assert (status, "no Holecard data" in err, (folder / "typo").exists()) == (1, True, False)
