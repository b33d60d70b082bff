"""What a chat app finds when it fetches a link, and where a result's link leads."""

import io
from html.parser import HTMLParser

from PIL import Image

from tests.support.clients import eventually
from tests.support.endings import WON, finish_contest, party_of, stand_together
from tests.support.playing import watch_code

MARKUP = "\"><b a='&amp;"


class Head(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.tags = {}
        self.feed(response.text.partition("</head>")[0])

    def handle_starttag(self, tag, attributes):
        assert tag in ("html", "head", "meta", "title", "link", "script")
        given = dict(attributes)
        if (name := given.get("property") or given.get("name", "")).startswith(("og:", "twitter:")):
            self.tags[name] = given["content"]


async def preview(casino, path, **options):
    return Head(await casino.request("GET", path, **options)).tags


async def expect_picture(casino, address, **options):
    response = await casino.http.get(address, **options)
    picture = Image.open(io.BytesIO(response.content))
    assert (response.headers["content-type"], picture.format, picture.size) == (
        "image/png",
        "PNG",
        (1200, 630),
    )
    assert len(response.content) < 50_000


async def test_an_invite_names_its_table_as_text_and_other_codes_give_nothing_away(casino):
    code, [ann] = await party_of(casino, ["Ann"], table_name=MARKUP)
    tags = await preview(casino, f"/t/{code}?tracker=1")
    assert (tags["og:title"], tags["twitter:title"]) == (f"Join {MARKUP}",) * 2
    assert "party blackjack on" in tags["og:description"]
    assert tags["og:url"] == f"{casino.servers[0].url}/t/{code}"
    await expect_picture(casino, tags["og:image"])
    assert (await preview(casino, "/"))["og:image"] == tags["og:image"]
    assert "<b" not in (await preview(casino, "/", headers={"Host": f"localhost:{MARKUP}"}))["og:image"]

    first = await casino.request("GET", f"/t/{code}")
    assert first.headers["content-encoding"] == "gzip"
    known = {"If-None-Match": first.headers["etag"]}
    assert (await casino.request("GET", f"/t/{code}", headers=known)).status_code == 304
    await ann.do("open_contest", rounds=12)

    async def changed():
        return (await preview(casino, f"/t/{code}", headers=known)).get("og:description")

    assert "a party blackjack contest of 12 rounds" in await eventually(changed)

    watching = await casino.request("GET", f"/t/{await watch_code(casino, code)}")
    assert (Head(watching).tags["og:title"], code in watching.text) == (f"Watch {MARKUP}", False)
    await ann.do("new_invite")

    async def refused():
        return (response := await casino.request("GET", f"/t/{code}")).status_code == 404 and response.text

    plain = (await casino.request("GET", "/t/222222")).text
    assert (await eventually(refused), "og:" in plain) == (plain, False)


async def test_a_result_says_who_won_under_a_public_path_and_forgives_its_link(own_casino):
    site = "https://example.org/cards/"
    casino = await own_casino(1, "--public-url", site)
    code, players = await party_of(casino, ["Ann", MARKUP, "Cy"], WON * 3)
    level = await finish_contest(players, (1000, 1000, 1000))
    assert (await preview(casino, f"/r/{level}"))["og:title"] == "Everyone finishes level"
    won = await finish_contest(players, (3000, 2000, 1000))
    await players[0].do("close_contest")
    for player in players:
        await player.do("add_chips", amount=10_000)
    await stand_together(players, (1000, 3000, 3000))
    await players[0].do("end_night")
    night = await preview(casino, f"/r/{players[0].state['result']}")
    assert night["og:title"] in (f"{MARKUP} and Cy share first place", f"Cy and {MARKUP} share first place")
    assert night["og:description"].endswith("+$30 · 3rd Ann +$10")

    await players[0].do("hide_name", player=players[1].person.id)
    page = await casino.request("GET", f"/cards/r/{won}")
    tags = Head(page).tags
    assert [tags[f"og:{name}"] for name in ("title", "description", "url", "image")] == [
        "Ann wins the contest",
        "Blackjack at Friday: 1 round, 3 players. 1st Ann $5,030 · 2nd (name hidden) $5,020 · 3rd Cy $5,010",
        f"{site}r/{won}",
        f"{site}static/art/preview_result.png",
    ]
    await expect_picture(casino, tags["og:image"].replace("https://example.org", casino.servers[0].url))
    assert code not in page.text and await watch_code(casino, code) not in page.text

    for typed in (won.upper(), f"{won}).", f"{won}/", f"{won}%20well%20played"):
        found = await casino.request("GET", f"/cards/r/{typed}", follow_redirects=True)
        assert (found.status_code, found.url.path) == (200, f"/cards/r/{won}")
    for typed in (won[:-1], "0" * 16, "", "%00"):
        missing = await casino.request("GET", f"/cards/r/{typed}")
        assert (missing.status_code, "No result is kept" in missing.text) == (404, True)


async def test_a_contest_whose_only_bettor_was_banned_has_nobody_with_a_place(casino):
    _, (ann, bob) = await party_of(casino, ["Ann", "Bob"])
    await ann.do("open_contest", rounds=1)
    await ann.do("start_contest")
    await ann.do("away", away=True)
    await bob.bet(100_000)
    await ann.do("remove", player=bob.person.id, ban=True)
    assert (await preview(casino, f"/r/{ann.state['result']}"))["og:title"] == "Nobody has a place"
