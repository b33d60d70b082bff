import sys

import pytest

from tests.support.clients import ask_for_snapshots, eventually, stalled_viewer
from tests.support.processes import FORKED, free_port

PLAIN_ASGI = """
import sys, uvicorn
from holecard.api.app import create_app
from holecard.api.settings import Settings
port, url = int(sys.argv[3]), sys.argv[5]
print(f"http://127.0.0.1:{port}/ Ctrl-C", flush=True)
app = create_app(Settings(url, rate_limits=False))
uvicorn.run(app, port=port, log_level="critical", ws_per_message_deflate=False, timeout_graceful_shutdown=1)
"""


@pytest.mark.parametrize("server", ["holecard serve", "plain ASGI"])
async def test_a_viewer_that_stops_reading_is_dropped_and_holds_nobody_up(redis, serve, casino_of, server):
    if server == "plain ASGI":
        process = serve(
            "--redis-url", redis.url, port=free_port(), program=[sys.executable, "-c", PLAIN_ASGI]
        )
    else:
        process = serve("--redis-url", redis.url, "--no-rate-limits", program=FORKED)
    casino = await casino_of(redis.client, process)
    code = await casino.table()
    ann, stuck = await casino.sit(code), await stalled_viewer(casino, code)

    async def dropped():
        await ask_for_snapshots(stuck, 100)
        await ann.do("add_chips", amount=100)
        return await casino.metric("holecard_sockets") == [1]

    await eventually(dropped)
    await ann.bet()
