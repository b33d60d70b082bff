"""The list of what a release made public. `python -m tests.released.surface COMMIT` takes it from git."""

import asyncio
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.released.install import install
from tests.released.tour import take_tour
from tests.support.clients import Casino
from tests.support.processes import RedisProcess, ServerProcess

HERE = Path(__file__).parent


def list_of(commit):
    return HERE / f"surface_{commit}.json"


async def take_surface(python, folder):
    """What the Holecard of this Python offers to programs."""
    described = subprocess.run([python, "-I", HERE / "describe_package.py"], capture_output=True, check=True)
    redis = RedisProcess(folder / "redis")
    server = ServerProcess(folder / "log", "--redis-url", redis.url, program=[python, "-I", "-m", "holecard"])
    casino = Casino(redis.client, [server])
    try:
        server.ready()
        return json.loads(described.stdout) | {"wire": await take_tour(casino)}
    finally:
        await casino.close()
        server.kill()
        redis.kill()


def _line_by_line(surface):
    def lines(part):
        return "[\n" + ",\n".join(f"  {json.dumps(each)}" for each in part) + "\n ]"

    return "{\n" + ",\n".join(f' "{name}": {lines(part)}' for name, part in surface.items()) + "\n}\n"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        taken = asyncio.run(take_surface(install(sys.argv[1]), Path(scratch)))
    list_of(sys.argv[1]).write_text(_line_by_line(taken))
