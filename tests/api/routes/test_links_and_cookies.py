"""Links as chat apps hand them over, and cookies beside another Holecard's."""

import httpx
import pytest


@pytest.mark.parametrize(
    ("added", "kept"),
    [
        (".", ""),
        (")", ""),
        (",", ""),
        ("%20", ""),
        ("/", ""),
        ("%20see%20you", ""),
        ("?tv).", "?tv"),
        (".?round=3!", "?round=3"),
    ],
)
async def test_a_link_with_punctuation_on_it_leads_to_the_table(casino, added, kept):
    code = await casino.table()
    response = await casino.request("GET", f"/t/{code}{added}", follow_redirects=True)
    assert (response.status_code, str(response.url)) == (200, f"{casino.servers[0].url}/t/{code}{kept}")


async def test_so_does_a_link_to_the_home_page_but_no_other_word(casino):
    found = [await casino.request("GET", path, follow_redirects=True) for path in ("/)", "/,", "/cards")]
    assert [response.status_code for response in found] == [200, 200, 404]


async def test_a_recovery_code_may_be_pasted_with_words_around_it(casino):
    ann = await casino.person()
    code = (await casino.request("POST", "/api/me/recovery-code", ann)).json()["recovery_code"]
    pasted = f"Holecard recovery code: \u202a{code.lower()}\u202c (keep safe)"
    assert (await casino.request("POST", "/api/sign-in", json={"recovery_code": pasted})).json()["player"][
        "id"
    ] == ann.id


async def test_two_holecards_on_one_host_each_keep_their_player(casino, own_casino):
    sites = casino.servers[0].url, (await own_casino(1)).servers[0].url
    # Like a browser, its jar goes by the host and not the port.
    async with httpx.AsyncClient(trust_env=False, verify=False) as browser:

        async def players():
            return [(await browser.get(f"{site}/api/welcome")).json()["player"]["name"] for site in sites]

        for site, name in zip(sites, ("Ann", "Bob"), strict=True):
            await browser.post(f"{site}/api/players", json={"name": name})
        assert await players() == ["Ann", "Bob"]
        # As a released Holecard on a third port would.
        browser.cookies.set("holecard", "another's", domain="127.0.0.1")
        assert await players() == ["Ann", "Bob"]
        await browser.post(f"{sites[0]}/api/players", json={"name": "Cy"})
        assert (await players(), browser.cookies["holecard"]) == (["Cy", "Bob"], "another's")
