"""All that a release made public is still there. More may be added."""

import json
import re

import pytest

from tests.released.describe_package import describe_package
from tests.released.install import RELEASES
from tests.released.surface import list_of, take_surface
from tests.released.tour import take_tour
from tests.support.doc_examples import ROOT


@pytest.fixture(params=RELEASES.values())
def promised(request):
    return json.loads(list_of(request.param).read_text())


def test_every_command_flag_route_message_and_error_code_is_still_there(promised):
    ours = describe_package()
    parts = ("commands", "routes", "messages", "error_codes")
    assert [each for part in parts for each in promised[part] if each not in ours[part]] == []


def test_the_protocol_page_names_every_error_code_of_a_table_or_a_route():
    never_served = {"bad_record", "bad_shoe", "bad_url", "bad_cards", "no_decision", "too_few_cards"}
    never_served |= {"no_bets", "no_odds", "refused", "unreachable"}
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/protocol.md").read_text()))
    assert set(describe_package()["error_codes"]) - never_served - named == set()


async def test_every_route_message_and_metric_keeps_its_form(promised, own_casino):
    ours = await take_tour(await own_casino(1))
    assert [line for line in promised["wire"] if line not in ours] == []


async def test_the_list_is_what_the_release_really_offers(release, tmp_path):
    assert await take_surface(release.python, tmp_path) == json.loads(list_of(release.commit).read_text())
