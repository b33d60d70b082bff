"""The dump of each stored format, and loading one."""

import json

from holecard.store import keys
from tests.store.dump import fixture, load

DUMPS = {version: json.loads(fixture(version).read_text()) for version in range(1, keys.FORMAT + 1)}


def tables_in(dumped):
    return {key: stored["hash"]["state"] for key, stored in dumped["redis"].items() if ":table:" in key}


def load_as_of(redis, dumped, hours_ago, timers=()):
    """Load a dump as if it had been taken so long ago, and leave its tables in their own format."""
    load(redis.client, dumped["redis"])
    moment = (redis.client.time()[0] - hours_ago * 3600) * 1000
    redis.client.zadd(keys.LISTED, dict.fromkeys(redis.client.zrange(keys.LISTED, 0, -1), moment))
    for key, state in tables_in(dumped).items():
        table = (document := json.loads(state)).get("table", document)
        table["timers"].update(timers)
        for seat in table["seats"].values():
            seat["active_at"] = table["host_seen_at"] = moment
        redis.client.hset(key, "state", json.dumps(document))
