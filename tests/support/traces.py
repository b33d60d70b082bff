"""Looking for some text in all that Redis holds, and all that a table's routes serve."""

import json

from tests.store.dump import dump

_ROUTES = ["", "/standings", "/places", "/ledger.csv", "/ledger.csv?night=latest", "/chart", "/rounds"]
_ROUTES += [
    "/rounds.jsonl",
    "/rounds/1",
    "/shoes/1",
    "/shoes/2",
    "/results",
    "/season",
    "/regulars",
    "/next-night",
]


def keys_with(redis, *texts):
    stored = {key: json.dumps(value, ensure_ascii=False) for key, value in dump(redis).items()}
    return [key for key, value in stored.items() if any(text in key + value for text in texts)]


async def routes_with(casino, codes, results, *texts):
    paths = ["/api/tables", *(f"/t/{code}" for code in codes)]
    paths += [f"/api/tables/{code}{route}" for code in codes for route in _ROUTES]
    paths += [f"{prefix}/{result}" for result in results for prefix in ("/r", "/api/results")]
    paths += [f"/api/tables/{code}/ledger.csv?night={result}" for code in codes for result in results]
    found = []
    for path in paths:
        answer = await casino.request("GET", path)
        assert answer.status_code in (200, 403, 404), answer.text
        found += [path] * any(text in answer.text for text in texts)
    return found
