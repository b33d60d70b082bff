"""A visit to every route and message of a running server, which notes the form of each answer."""

import asyncio
import json
import re

from prometheus_client.parser import text_string_to_metric_families

from tests.support.forged_shoes import pledge_of, randomness_of


def fields_of(value, path):
    """`path.field: type` for all that a JSON value holds."""
    if isinstance(value, dict):
        for field, inner in value.items():
            # A patch's values are parts of the state, which is noted by itself.
            if not (path.endswith("patch[]") and field == "value"):
                yield from fields_of(inner, f"{path}.{'N' if field.isdigit() else field}")
    elif isinstance(value, list):
        for inner in value:
            yield from fields_of(inner, f"{path}[]")
    else:
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"


class Tour:
    def __init__(self, casino):
        self.casino, self.noted, self.clients = casino, set(), []

    async def visit(self, route, person=None, code="", **options):
        method, path = route.split()
        response = await self.casino.request(method, path.replace("CODE", code), person, **options)
        kind = response.headers["content-type"].partition(";")[0]
        self.noted.add(f"{route} gives {response.status_code} {kind}")
        if kind == "application/json":
            refused = f" {response.json()['code']}" if response.is_error else ""
            self.noted.update(fields_of(response.json(), f"{route}{refused} "))
        return response

    async def join(self, code, person=None):
        self.clients.append(await self.casino.join(code, person))
        return self.clients[-1]

    async def send(self, client, kind, **fields):
        """Note a command with its fields, and whether it is taken or with which code it is refused."""
        answer = await client.send(kind, **fields)
        self.noted.add(f"command {kind}({', '.join(fields)}) gives {answer.get('code', 'ack')}")
        await asyncio.gather(
            *(each.until(lambda c=each: c.seq >= answer.get("seq", 0)) for each in self.clients)
        )

    async def move(self, client, move):
        await self.send(client, "move", turn=(await client.turn())["id"], move=move)

    def leave_table(self):
        for client in self.clients:
            for state in client.states:
                self.noted.update(fields_of(state, "state"))
            for frame in client.frames:
                plain = {field: value for field, value in frame.items() if field not in ("state", "events")}
                self.noted.update(fields_of(plain, f"message {frame['type']}"))
                for event in frame.get("events", ()):
                    self.noted.update(fields_of(event, f"event {event['type']}"))
        self.clients = []


async def _accounts(tour, ann):
    for route in ("POST /api/players", "POST /api/me/name"):
        await tour.visit(route, ann, json={"name": "Ann"})
        await tour.visit(route, ann, json={"name": ""})
    for route, field in (("POST /api/me/link", "link"), ("POST /api/me/recovery-code", "recovery_code")):
        await tour.visit("POST /api/sign-in", json={field: (await tour.visit(route, ann)).json()[field]})
    await tour.visit("POST /api/sign-in", json={"link": "used up"})
    for body in ({"name": "Friday"}, {"rules": {"decks": 9}}, {"timers": {"bet": 0}}, {"name": "x" * 20_000}):
        await tour.visit("POST /api/tables", ann, json=body)
    await tour.visit("POST /api/tables", ann, headers={"Origin": "http://other.test"})
    await tour.visit("POST /api/qr", json={"text": "x"})
    await tour.visit("POST /api/strategy", json={"rules": {"preset": "plain"}})
    for route in ("GET /", "GET /healthz", "GET /readyz", "GET /api/welcome", "GET /api/me", "GET /ws/CODE"):
        await tour.visit(route, ann, "ABC234")
    await tour.visit("GET /api/tables/CODE", code="ABC234")
    tour.noted.add(f"an unknown table closes with {await (await tour.casino.open('ABC234')).closed()}")


async def _a_round(tour, code, ann, bob):
    await tour.send(ann, "add_bot")
    await tour.send(ann, "leave")
    for buy_in in (1, 2_000_000, 50_000, 50_000):
        await tour.send(ann, "sit", buy_in=buy_in)
    for seat in (0, 7, 1):
        await tour.send(bob, "sit", buy_in=50_000, seat=seat)
    await tour.send(ann, "refill")
    for number, amount in ((2, 1000), (1, 60_000), (1, 1000)):
        await tour.send(ann, "bet", round=number, amount=amount)
    await tour.send(bob, "bet", round=1, amount=1000)
    await tour.send(bob, "bet", round=1, amount=1000)
    await tour.move(ann, "insure")
    await tour.move(bob, "decline")
    await ann.socket.send('{"type": "ping", "odds": "mine"}')
    await ann.until(lambda: any(odds["win"] for odds in ann.received("odds")))
    await ann.reply_to('{"type": "ping", "odds": "none"}', lambda frame: frame["type"] == "pong")
    await tour.send(ann, "move", turn=1, move="hit")
    await tour.send(bob, "move", turn=1, move="hit")
    await tour.send(bob, "add_chips", amount=100)
    # Rules whose chart is already there: the first release works a whole one out as soon as a bot sits down.
    await tour.send(
        ann, "configure", rules={"preset": "plain"}, timers={"bet": 300, "turn": 300, "result": 0}
    )
    for move in ("insure", "split", "double", "stand"):
        await tour.move(ann, move)
    await tour.move(bob, "stand")
    await asyncio.gather(ann.phase("betting", round=2), bob.phase("betting", round=2))


async def _talking_and_hosting(tour, code, ann, bob):
    for client in (ann, bob):
        await tour.send(client, "pledge", shoe=2, hash=pledge_of("part"))
        await tour.send(client, "reveal", shoe=2, randomness=randomness_of("part"))
    await tour.send(ann, "pledge", shoe=2, hash=pledge_of("again"))
    await tour.send(ann, "pledge", shoe=9, hash=pledge_of("part"))
    await tour.send(ann, "reveal", shoe=2, randomness=randomness_of("another"))
    await tour.send(ann, "mute", player=bob.person.id)
    for client, text, emoji in ((ann, "Hello", "🍀"), (ann, "", ""), (bob, "Hello", "🍀")):
        await tour.send(client, "chat", text=text)
        await tour.send(client, "react", emoji=emoji)
    await tour.send(ann, "mute", player=bob.person.id, muted=False)
    cy, watcher = await tour.join(code, await tour.casino.person("Cy")), await tour.join(code)
    await tour.send(watcher, "here")
    await tour.send(cy, "queue")
    await tour.send(cy, "queue", waiting=False)
    await tour.send(cy, "shout")
    await tour.send(bob, "new_invite")
    await tour.send(bob, "away", away=True)
    await tour.send(ann, "configure", name="Friday", paused=False, locked=True, listed=True, odds=True)
    await tour.send(cy, "sit", buy_in=10_000)
    await tour.send(ann, "add_bot")
    await tour.send(ann, "remove", player="nobody")
    await tour.send(ann, "remove", player="botpip")
    await cy.until(lambda: cy.received("chat_history") and cy.received("watchers"))
    await cy.reply_to('{"type": "sync"}', lambda frame: frame["type"] == "snapshot")


async def _looking_back(tour, code, ann):
    for path in ("", "/standings", "/chart", "/rounds", "/rounds/1", "/rounds/9", "/shoes/1", "/shoes/9"):
        await tour.visit(f"GET /api/tables/CODE{path}", code=code)
    for route in ("GET /t/CODE", "GET /api/tables", "GET /api/me/tables", "GET /api/me/movements"):
        await tour.visit(route, ann, code)
    while not (await tour.casino.get(f"/api/tables/{code}/review"))["reviewed"]:
        pass
    await tour.visit("GET /api/tables/CODE/review", code=code)
    record = json.loads((await tour.visit("GET /api/tables/CODE/rounds.jsonl", code=code)).text)
    tour.noted.update(fields_of(record, "record"))
    headings = (await tour.visit("GET /api/tables/CODE/ledger.csv", code=code)).text.splitlines()[0]
    tour.noted.update(
        f"ledger.csv column {place}: {name}" for place, name in enumerate(re.findall(r"\w+", headings))
    )
    for family in text_string_to_metric_families((await tour.visit("GET /metrics")).text):
        labels = sorted({label for sample in family.samples for label in sample.labels})
        # The others are the library's, and differ between systems.
        if family.name.startswith("holecard_"):
            tour.noted.add(f"metric {family.name}: {family.type} by {', '.join(labels)}")


async def _going_broke(tour):
    rules = {"max_bet": 1_000_000, "shuffle_below": 52}
    code = await tour.casino.table(cards="T T 7 6  4", rules=rules, turn=1, result=0)
    dee = await tour.join(code, await tour.casino.person("Dee"))
    await tour.send(dee, "sit", buy_in=1_000_000)
    await tour.send(dee, "bet", round=1, amount=1_000_000)
    await dee.phase("betting", round=2)
    await tour.send(dee, "refill")
    await tour.visit("GET /api/tables/CODE/rounds", code=code)
    await tour.send(await tour.join((await tour.casino.get(f"/api/tables/{code}"))["watch_code"]), "here")
    tour.leave_table()


async def take_tour(casino):
    """Every form that was met, a line each. The same server gives the same lines each time."""
    tour, host = Tour(casino), await casino.person("Ann")
    await _accounts(tour, host)
    code = await casino.table(host, cards="8S TC AH  8D 9C 6C  3S KD TH", result=0)
    ann, bob = await tour.join(code, host), await tour.join(code, await casino.person("Bob"))
    await _a_round(tour, code, ann, bob)
    await _talking_and_hosting(tour, code, ann, bob)
    await _looking_back(tour, code, host)
    await tour.send(ann, "hand_over", player=bob.person.id)
    await tour.send(ann, "here")
    await tour.send(ann, "leave")
    tour.leave_table()
    await tour.send(await tour.join(code, bob.person), "new_invite")
    tour.leave_table()
    await _going_broke(tour)
    return sorted(tour.noted)
