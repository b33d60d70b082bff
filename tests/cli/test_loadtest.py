import asyncio
import json
import signal

import pytest

from holecard.load import run
from holecard.load.target_server import TargetServer
from tests.support.clients import eventually, solver_jobs
from tests.support.in_process import invoke_holecard
from tests.support.processes import FORKED, free_port, run_forked

pytestmark = pytest.mark.slow


def test_it_plays_real_rounds_stops_by_itself_and_leaves_the_books_right(serve, redis):
    server = serve("--redis-url", redis.url, "--no-rate-limits", program=FORKED).ready()
    options = ["--tables", 2, "--players", 2, "--spectators", 3, "--rate", 20, "--seconds", 1, "--json"]
    status, out, err = run_forked("loadtest", server.url, *options)
    report = json.loads(out)
    assert (status, report["commands"], report["errors"], "Playing" in err) == (0, 40, {}, True)
    assert report["rounds"] >= 2
    assert report["p50_ms"] <= report["p99_ms"] <= report["worst_ms"]
    assert len(redis.client.keys("*:command:*")) == 44
    assert invoke_holecard("audit", "--redis-url", redis.url)[0] == 0


async def test_with_odds_it_has_the_server_work_them_out(own_casino):
    casino = await own_casino(1, "--no-rate-limits")
    options = ["--tables", 1, "--players", 2, "--rate", 8, "--seconds", 1, "--odds"]
    assert run_forked("loadtest", casino.servers[0].url, *options)[0] == 0
    await eventually(lambda: solver_jobs(casino, "done"))


async def test_a_stall_counts_against_every_command_that_was_due_during_it(own_casino):
    server = (await own_casino(1, "--no-rate-limits")).servers[0]
    tables = await run.open_tables(TargetServer(server.url), tables=1, players=2, spectators=0)
    server.process.send_signal(signal.SIGSTOP)
    asyncio.get_running_loop().call_later(1.2, server.process.send_signal, signal.SIGCONT)
    report = await run.play(tables, seconds=1, rate=20)
    tables[0].close()
    # Paced by replies, only the first command would have been slow. A slow machine only adds to this.
    assert (report.commands, report.p50_ms > 500) == (20, True)


@pytest.mark.parametrize(
    ("url", "message"), [("http://127.0.0.1:{port}", "No Holecard answers"), ("cards", "must be on loopback")]
)
def test_a_bad_address_is_one_clear_line(url, message):
    status, _, err = invoke_holecard("loadtest", url.format(port=free_port()))
    assert (status, message in err.splitlines()[-1], "Traceback" in err) == (1, True, False)


@pytest.mark.parametrize("url", ["http://cards.invalid", "http://localhost.invalid:8000", "http://[::1"])
def test_only_loopback_is_accepted_and_that_before_any_lookup(url):
    with pytest.raises(ValueError, match="must be on loopback"):
        TargetServer(url)


async def test_over_seven_players_make_a_party_whose_commands_go_together(casino):
    options = ["--tables", 1, "--players", 9, "--rate", 1, "--seconds", 1, "--json"]
    status, out, _ = await asyncio.to_thread(run_forked, "loadtest", casino.servers[0].url, *options)
    assert (status, json.loads(out)["commands"]) == (0, 9)


async def test_voters_play_the_audience_at_one_more_table_and_every_vote_is_counted(casino):
    options = ["--tables", 1, "--players", 1, "--voters", 12, "--seconds", 1, "--json"]
    status, out, _ = await asyncio.to_thread(run_forked, "loadtest", casino.servers[0].url, *options)
    report = json.loads(out)
    assert (status, report["commands"], report["errors"]) == (0, 1, {})
    assert report["votes"] in range(12, 100, 12)
