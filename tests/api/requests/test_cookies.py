import httpx
import pytest

from holecard.store import keys


@pytest.fixture
async def jar():
    """Like a browser, it keeps cookies by the host and not the port."""
    async with httpx.AsyncClient(trust_env=False, verify=False) as client:
        yield client


async def name_at(jar, site):
    return (await jar.get(f"{site}/api/welcome")).json()["player"]["name"]


async def test_two_holecards_on_one_host_each_keep_their_player(casino, own_casino, jar):
    sites = casino.servers[0].url, (await own_casino(1)).servers[0].url
    # As the first release would on a third port.
    jar.cookies.set("holecard", "another's", domain="127.0.0.1")
    for site, name in zip((*sites, sites[0]), ("Ann", "Bob", "Cy"), strict=True):
        await jar.post(f"{site}/api/players", json={"name": name})
    assert [await name_at(jar, site) for site in sites] == ["Cy", "Bob"]
    assert jar.cookies["holecard"] == "another's"


@pytest.mark.parametrize(("old_name", "left"), [("holecard", {}), ("holecard-0ldid", {"holecard-0ldid"})])
async def test_a_cookie_of_an_earlier_release_or_store_id_keeps_its_player_and_is_replaced(
    casino, jar, old_name, left
):
    ann, site = await casino.person(), casino.servers[0].url
    jar.cookies.set(old_name, ann.token, domain="127.0.0.1")
    assert [await name_at(jar, site) for _ in range(2)] == ["Ann", "Ann"]
    own = f"holecard-{casino.redis.get(keys.STORE_ID).decode()}"
    assert dict(jar.cookies) == dict.fromkeys({own, *left}, ann.token)
