"""Asking a table's club, as its page does."""

from datetime import UTC, datetime, timedelta

from tests.support.clients import Person, eventually


def days_from_now(days, at="19:30"):
    return f"{datetime.now(UTC) + timedelta(days=days):%Y-%m-%d}T{at}"


async def until_claimable(casino, code, person):
    async def probe():
        listed = (await casino.get(f"/api/tables/{code}/regulars"))["players"]
        return any(each["claimable"] for each in listed if each["player"] == person.id)

    await eventually(probe, f"{person.name} to be disconnected")


class Club:
    def __init__(self, casino, code, owner):
        self.casino, self.code, self.owner = casino, code, owner

    async def get(self, route, person=None):
        return await self.casino.get(f"/api/tables/{self.code}/{route}", person)

    async def post(self, route, person=None, **body):
        """The answer, with its `status`."""
        answer = await self.casino.request("POST", f"/api/tables/{self.code}/{route}", person, json=body)
        return answer.json() | {"status": answer.status_code}

    async def rows(self, route, *fields):
        return [tuple(each[field] for field in fields) for each in (await self.get(route))["players"]]

    async def goes_home(self, client):
        await client.do("leave")
        await client.socket.close()
        await until_claimable(self.casino, self.code, client.person)

    async def merge(self, person, into):
        return await self.post("merge", self.owner, player=person.id, into=into.id)

    async def allowed_claim(self, person):
        claim = await self.post("claims", player=person.id)
        assert (await self.post(f"claims/{claim['number']}", self.owner, allow=True))["status"] == 200
        return claim

    async def sign_in(self, claim):
        """The person, or the key of the refusal."""
        answer = (await self.casino.request("POST", "/api/sign-in", json={"claim": claim["claim"]})).json()
        return answer.get("key") or Person(answer["player"]["id"], answer["player"]["name"], answer["token"])
