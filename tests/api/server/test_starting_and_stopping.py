import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.support.processes import PATIENCE, environment, wait_for

pytestmark = pytest.mark.slow

# A worker waits in its imports for as long as the file exists.
SLOW_IMPORT = """
import os, sys, time
if "--multiprocessing-fork" in sys.argv:
    open(os.environ["GATE"] + f".{os.getpid()}", "w").close()
    while os.path.exists(os.environ["GATE"]):
        time.sleep(0.05)
"""


@pytest.fixture
def gate(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SLOW_IMPORT)
    (gate := tmp_path / "gate").touch()
    yield gate
    gate.unlink(missing_ok=True)


def workers_at(gate):
    return {int(mark.suffix[1:]) for mark in gate.parent.glob("gate.*")}


def test_a_slow_worker_gets_its_time_and_a_killed_one_is_logged_and_replaced(serve, redis, gate):
    server = serve("--redis-url", redis.url, "--workers", 2, PYTHONPATH=str(gate.parent), GATE=str(gate))
    wait_for(lambda: len(workers_at(gate)) == 2, "the workers")
    first = workers_at(gate)
    # Longer than uvicorn allows.
    time.sleep(6)
    assert workers_at(gate) == first
    os.kill(killed := first.pop(), signal.SIGKILL)
    gate.unlink()
    wait_for(lambda: server.log.count("is serving") == 2, "two workers")
    assert f"Worker process {killed} died with signal 9, and is replaced" in server.log
    assert server.stop() == 0


@pytest.mark.parametrize("moment", ["Redis starts", "Redis listens", "workers import"])
def test_ctrl_c_during_the_start_is_quiet_and_leaves_nothing_running(folder, gate, moment):
    has_come = {
        "Redis starts": (folder / "redis.log").exists,
        "Redis listens": (folder / "redis.sock").exists,
        "workers import": lambda: workers_at(gate),
    }[moment]
    launch = [sys.executable, "-c", "from holecard.launcher import main; main()"]
    with subprocess.Popen(
        [*launch, "serve", "--port", "0", "--data-dir", folder, "--workers", "2"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=environment(PYTHONPATH=str(gate.parent), GATE=str(gate)),
        start_new_session=True,
    ) as server:
        try:
            wait_for(has_come, moment)
            # As a terminal sends it, and twice, as people do.
            for _ in range(2):
                os.killpg(server.pid, signal.SIGINT)
            assert (server.communicate(timeout=PATIENCE)[1], server.returncode) == (b"", 0)
        finally:
            server.terminate()
    assert [each for each in psutil.process_iter(["cwd"]) if each.info["cwd"] == str(folder)] == []
