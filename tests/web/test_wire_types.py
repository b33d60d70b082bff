"""The page's types are the server's, and what the server really sends is of those types."""

import asyncio
import re

import pytest
from starlette.routing import Route

from holecard.api.app import create_app
from holecard.api.settings import Settings
from holecard.blackjack import Game
from holecard.table import restart_clocks
from holecard.table.commands import CloseTable, Configure, Forget, Mute, NewInvite, OpenContest, Queue, Rename
from holecard.table.state.avatar import Avatar
from holecard.table.view.shapes import TableView
from tests.club.asking import days_from_now, until_claimable
from tests.support.endings import FLAT
from tests.support.offline_table import Evening
from tests.support.playing import hosted, stand_through
from tests.web import wire_types as wire
from tests.web.conformance import misfits
from tests.web.recording import as_json, recorded_evenings
from tools.protocol_declarations import DECLARATIONS, declarations


def test_the_committed_declarations_are_up_to_date():
    assert DECLARATIONS.read_text() == declarations(), "Run `uv run python -m tools.protocol_declarations`."


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda view: view.update(croupier="ann"), "$.croupier is unknown"),
        (lambda view: view["rules"].pop("decks"), "$.rules.decks is missing"),
        (lambda view: view["seats"][0].update(stack=True), "$.seats[0].stack cannot be True"),
        (lambda view: view.update(phase="lunch"), "$.phase cannot be 'lunch'"),
    ],
)
def test_an_unknown_a_missing_or_a_mistyped_field_is_noticed(damage, complaint):
    damage(view := as_json(Evening(None, "ann").view))
    assert misfits(view, wire.type_of(TableView)) == [complaint]


def test_views_fit_their_type():
    full = Evening(None, *"abcdefg")
    full.table.avatars["a"] = Avatar("teal", "🦊")
    full.bet("a")
    full.do("h", Queue)
    full.do(full.table.host, Configure, timers={"bet": 2.5}, rules={"decks": 2}, locked=True, listed=True)
    full.do(full.table.host, Mute, "b")
    full.do(full.table.host, NewInvite)
    full.do(full.table.host, Configure, listed=True)
    ordered = Evening("T 9 T 9", "ann")
    ordered.bet("ann")
    ordered.do("ann", OpenContest)
    large = Evening(None, "ann", *(f"p{number}" for number in range(31)), preset="party")
    large.bet(*(seat.player for seat in large.table.people))
    views = [
        as_json(full.view),
        as_json(ordered.view),
        as_json(large.view),
        *(step["state"] for each in recorded_evenings() for step in each["steps"]),
    ]
    assert [bad for view in views for bad in misfits(view, wire.type_of(TableView))] == []
    never_set = [field for field in views[0] if not any(view[field] for view in views)]
    assert not never_set, "An empty field fits any type: give it a value above."


def test_events_of_every_kind_fit_their_types():
    events = [event for each in recorded_evenings() for step in each["steps"] for event in step["events"]]
    resumed = Evening(None, "ann", "bob")
    events += resumed.do("ann", Configure, timers={"turn": 5}).events
    resumed.bet("ann")
    events += restart_clocks(resumed.table, resumed.now).events
    events += resumed.do("bob", Rename).events
    events += resumed.do("bob", Forget).events + resumed.do("ann", CloseTable, by_server=True).events
    game = Game()
    game.dealer.shoe.discard([game.dealer.shoe.draw() for _ in range(len(game.dealer.shoe) - 1)])
    game.dealer.is_short_for = lambda hands: False
    game.deal_cards()
    events += game.take_events()

    assert [bad for event in events for bad in misfits(event, wire.union_of(wire.EVENTS))] == []
    tags = [
        field for each in wire.EVENTS for field in wire.members_of(wire.type_of(each)) if field.name == "type"
    ]
    assert {event["type"] for event in events} == {kind for tag in tags for kind in wire.choices_of(tag.type)}


async def test_frames_on_a_real_socket_fit_their_types(casino):
    code, ann = await hosted(casino, cards="T 6 9 T  5")
    await ann.do("chat", text="Hello")
    bob = await casino.join(code, await casino.person("Bob"))
    await bob.reply_to('{"type": "ping", "odds": "all"}', lambda frame: frame["type"] == "pong")
    await bob.send("leave")
    await bob.do("chat", text="Hello")
    await bob.do("react", emoji="🔥")
    await (await casino.join(code)).do("react", emoji="🔥")
    await casino.request("POST", f"/api/tables/{code}/unmerge", ann.person, json={"player": "nobody"})
    await ann.bet()
    # These come only with an outage or an overload, and are structs with no loose field.
    wanted = {frame.__struct_config__.tag for frame in wire.FRAMES} - {"status", "busy"}
    await bob.until(lambda: wanted <= {frame["type"] for frame in bob.frames})
    assert [bad for frame in bob.frames for bad in misfits(frame, wire.union_of(wire.FRAMES))] == []


def test_every_json_route_has_a_type():
    routes = [
        route for route in create_app(Settings("redis://127.0.0.1:1")).routes if isinstance(route, Route)
    ]
    served = {f"{method} {route.path[1:]}" for route in routes for method in route.methods - {"HEAD"}}
    json_routes = {
        name for name in served if " api/" in name and not name.endswith((".csv", ".jsonl", ".ics"))
    }
    assert json_routes | {"GET readyz"} == set(wire.ROUTES)


async def test_every_route_takes_and_gives_its_type(casino):
    code, ann = await hosted(casino, rules={"shuffle_below": 416}, result=0)
    await ann.do("configure", listed=True)
    bob = await casino.sit(code, "Bob")
    await ann.do("open_contest", rounds=2, levels=FLAT, teams=["Reds", "Blues"])
    await ann.do("start_contest")
    await bob.until(lambda: bob.seq == ann.seq)
    await asyncio.gather(stand_through(ann, 2), stand_through(bob, 2))
    await bob.do("leave")
    result = ann.state["result"]
    await ann.do("close_contest")
    await ann.do("add_chips", amount=10_000)
    await stand_through(ann, 1)
    link = (await casino.request("POST", "/api/me/link", await casino.person("Bob"))).json()["link"]
    samples = {"code": code, "number": 1, "name": "Ann", "link": link, "text": "Hello", "period": "night"}
    samples |= {"rules": {"preset": "classic"}, "timers": {"bet": 5}, "before": 9, "limit": 5, "recent": True}
    samples |= {"players": [ann.person.id], "id": result, "result": result, "contest": {"rounds": 3}}
    samples |= {"colour": "teal", "emoji": "🦊", "password": "open", "streaming": True, "seed": 1}
    await ann.do("new_season")
    await bob.socket.close()
    await until_claimable(casino, code, bob.person)
    page = (await casino.get(f"/api/tables/{code}/season"))["champion"]["page"]
    samples |= {"player": bob.person.id, "into": (await casino.sit(code, "Bobby")).person.id, "allow": True}
    samples |= {"local_time": days_from_now(3), "time_zone": "UTC", "brief": True}

    for name, route in wire.ROUTES.items():
        given = {field: samples[field] for field in route.takes if field in samples}
        given |= (
            {"id": page}
            if "seasons" in name
            else {"name": "b"}
            if name.endswith(("regulars", "people"))
            else {}
        )
        assert misfits(given, wire.parameters_of(route)) == [], name
        method, path = name.split()
        in_path = {field: given.pop(field) for field in re.findall(r"{(\w+)}", path)}
        rest = {"json" if method == "POST" else "params": given}
        response = await casino.request(method, "/" + path.format(**in_path), ann.person, **rest)
        assert response.status_code == 200, (name, response.text)
        assert misfits(response.json(), wire.type_of(route.gives)) == [], name
        if name == "POST api/tables/{code}/claims":
            samples["number"] = response.json()["number"]
    refused = await casino.request("GET", "/api/me")
    assert misfits(refused.json(), wire.type_of(wire.Failure)) == []
