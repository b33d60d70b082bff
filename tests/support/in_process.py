"""Commands run without starting a Python for each, where the process is not what is being tested."""

import asyncio

from typer.testing import CliRunner

from holecard.cli import app
from holecard.club.damage import find_damage
from holecard.ledger.audit import audit
from holecard.store.redis.database import Database


def invoke_holecard(*arguments, stdin=b""):
    """Like `run_holecard`. An exception other than the command's own exit fails the test."""
    done = CliRunner().invoke(app, list(map(str, arguments)), stdin, catch_exceptions=False)
    return done.exit_code, done.stdout, done.stderr


async def audit_faults(redis):
    """What `holecard audit` would find wrong."""
    database = Database(redis.url)
    try:
        found, damage = await audit(database), await find_damage(database)
    finally:
        await database.close()
    assert found.players
    return found.faults + damage


async def invoke_audit(redis):
    """`holecard audit` itself, which runs an event loop of its own."""
    return await asyncio.to_thread(invoke_holecard, "audit", "--redis-url", redis.url)
