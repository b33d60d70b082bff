import asyncio

from holecard.store import keys
from tests.store.dump import play_into_a_split
from tests.support.clients import Person
from tests.support.in_process import audit_faults, invoke_holecard
from tests.support.processes import private_client


async def test_a_backup_of_a_running_release_restores_in_its_own_format_and_plays_on(
    release, serve, casino_of, folder, redis, own_casino
):
    old = await casino_of(private_client(folder), serve("--data-dir", folder, program=release.program))
    scene, file = await play_into_a_split(old), folder / "backup"
    mark = old.redis.get(keys.FORMAT_KEY)
    for command in (("backup", file, "--data-dir", folder), ("restore", file, "--redis-url", redis.url)):
        assert (await asyncio.to_thread(invoke_holecard, *command))[0] == 0
    assert old.redis.get(keys.FORMAT_KEY) == redis.client.get(keys.FORMAT_KEY) == mark

    ann = await (await own_casino(1)).join(scene["code"], Person(**scene["people"][0]))
    await ann.move("double")
    assert ann.seat["hands"][0]["cards"] == ["8S", "3S", "KD"]
    assert await audit_faults(redis) == []
