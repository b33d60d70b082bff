"""The dump of each stored format, and loading one."""

import json

from holecard.store import keys
from tests.store.dump import fixture, load

DUMPS = {version: json.loads(fixture(version).read_text()) for version in range(1, keys.FORMAT + 1)}


def tables_in(dumped):
    """The fields of each table's hash, by its key."""
    return {
        key: {name.encode(): value.encode() for name, value in stored["hash"].items()}
        for key, stored in dumped["redis"].items()
        if ":table:" in key
    }


def load_as_of(redis, dumped, hours_ago, timers=()):
    """Load a dump as if it had been taken so long ago, and leave its tables in their own format."""
    load(redis.client, dumped["redis"])
    moment = (redis.client.time()[0] - hours_ago * 3600) * 1000
    redis.client.zadd(keys.LISTED, dict.fromkeys(redis.client.zrange(keys.LISTED, 0, -1), moment))
    for key, fields in tables_in(dumped).items():
        table = (document := json.loads(fields[b"state"])).get("table", document)
        table["timers"].update(timers)
        apart = {name: json.loads(value) for name, value in fields.items() if b":seat:" in name}
        for seat in [*table.get("seats", {}).values(), *(seat for seat, *_ in apart.values())]:
            seat["active_at"] = table["host_seen_at"] = moment
        redis.client.hset(
            key, mapping={name: json.dumps(each) for name, each in (apart | {"state": document}).items()}
        )
