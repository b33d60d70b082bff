"""A name that the owner hides is on no route and in no frame, and comes back everywhere when allowed."""

import asyncio
import json

from holecard.api.routes.history_routes import HISTORY_ROUTES
from holecard.api.routes.ledger_routes import LEDGER_ROUTES
from holecard.api.routes.odds_routes import ODDS_ROUTES
from holecard.api.routes.result_routes import RESULT_ROUTES
from holecard.table.state.names import HIDDEN_NAME
from tests.support.clients import eventually
from tests.support.forged_shoes import pledge_of, randomness_of
from tests.support.playing import hosted, stand_through, watch_code

# Taken from the routes themselves, so that a new one is asked too.
REPORTS = [
    route.path
    for route in (*HISTORY_ROUTES, *LEDGER_ROUTES, *ODDS_ROUTES, *RESULT_ROUTES)
    if "{code}" in route.path and "GET" in route.methods
]


async def test_a_hidden_name_is_masked_for_all_but_the_host_and_returns_after_its_player_has_left(casino):
    code, ann = await hosted(casino, cards="T T T  7 9 8   J J J  7 9 8   Q Q Q  7 9 8", result=0)
    rudy, watch = await casino.sit(code, "Rudy", on=1), await watch_code(casino, code)
    await rudy.do("pledge", shoe=2, hash=pledge_of("rudy"))
    await ann.do("pledge", shoe=2, hash=pledge_of("ann"))
    await rudy.do("reveal", shoe=2, randomness=randomness_of("rudy"))
    await asyncio.gather(stand_through(ann, 1), stand_through(rudy, 1))
    await rudy.do("chat", text="Before")
    await ann.do("hide_name", player=rudy.person.id)
    await rudy.do("chat", text="After")
    for command in ("open_contest", "start_contest"):
        await ann.do(command, **{"rounds": 1} if command == "open_contest" else {})
    await rudy.until(lambda: rudy.seq >= ann.seq)
    await asyncio.gather(stand_through(ann, 1), stand_through(rudy, 1))
    contest = ann.state["result"]
    for command in ("close_contest", "end_night"):
        await ann.do(command)
    night = ann.state["result"]
    await rudy.socket.close()

    async def naming(name, by=watch, asker=None, *, public=True):
        paths = [path.format(code=by, number=1) for path in REPORTS] + [
            f"/api/tables/{by}/ledger.csv?night={night}"
        ]
        paths += [
            f"{page}/{result}" for page in ("/r", "/api/results") for result in (contest, night) if public
        ]
        answers = [await casino.request("GET", path, asker, on=1) for path in paths]
        assert [answer.status_code for answer in answers] == [200] * len(paths)
        return {path: name in answer.text for path, answer in zip(paths, answers, strict=True)}

    async def everywhere(*asking, **options):
        return all((await naming("Rudy", *asking, **options)).values())

    async def chat_names():
        newcomer = await casino.join(code, on=1)
        history = await newcomer.until(lambda: newcomer.received("chat_history"))
        return {line["name"] for line in history[-1]["lines"]}

    await eventually(lambda: everywhere(code, ann.person, public=False), "the host to see the name")
    for asking in ((watch,), (watch, ann.person), (code, rudy.person)):
        assert not any((await naming("Rudy", *asking)).values())
    assert await chat_names() == {HIDDEN_NAME}
    since_hiding = ann.frames[
        next(n for n, frame in enumerate(ann.frames) if "hidden_names" in str(frame.get("patch"))) :
    ]
    assert "Rudy" not in json.dumps(since_hiding)

    await ann.do("hide_name", player=rudy.person.id, hidden=False)
    await eventually(everywhere, "the name to return")
    assert not any((await naming(HIDDEN_NAME)).values())
    assert await chat_names() == {"Rudy"}


async def test_nobody_takes_a_name_that_stands_for_a_hidden_or_deleted_one(casino):
    ann = await casino.person()
    for name in ("(deleted)", " (Name  Hidden)", "（ｄｅｌｅｔｅｄ）", "(dele\u200dted)"):
        for path in ("/api/players", "/api/me/name"):
            assert (await casino.request("POST", path, ann, json={"name": name})).json()[
                "key"
            ] == "name_is_reserved"
