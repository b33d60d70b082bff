"""Links and codes as chat apps hand them over."""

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
