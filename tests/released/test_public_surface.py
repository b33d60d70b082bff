"""All that a release made public is still there. More may be added."""

import json
import re

import pytest

from tests.released.describe_package import describe, describe_package, find
from tests.released.install import RELEASES
from tests.released.surface import list_of, take_surface
from tests.released.tour import take_tour
from tests.support.doc_examples import ROOT


@pytest.fixture(params=RELEASES.values())
def promised(request):
    return json.loads(list_of(request.param).read_text())


def takes_the_same_calls(old, new):
    """Parameters keep their names, places and defaults, and those added have a default."""
    by_place = [each for each in old if not each.startswith("*, ")]
    spelt = [each.removeprefix("*, ") for each in new]

    def keeps(before, after):
        return after == before or after.startswith(f"{before}=")

    kept = [each for each in spelt if any(keeps(before.removeprefix("*, "), each) for before in old)]
    in_place = len(new) >= len(by_place) and all(map(keeps, by_place, new))
    return (
        in_place
        and len(kept) == len(old)
        and all("=" in each or each[0] == "*" or each in kept for each in spelt)
    )


@pytest.mark.parametrize(
    ("new", "verdict"),
    [
        (["a", "b=1", "*, c=2"], True),
        (["a=0", "b=1", "d=3", "*, c=2"], True),
        (["a", "b=1", "*, c=2", "**more"], True),
        (["b=1", "a", "*, c=2"], False),
        (["a", "b=5", "*, c=2"], False),
        (["a", "*, b=1", "*, c=2"], False),
        (["a", "b=1"], False),
        (["a", "b=1", "*, c=2", "*, d"], False),
    ],
)
def test_a_changed_signature_is_told_from_a_wider_one(new, verdict):
    assert takes_the_same_calls(["a", "b=1", "*, c=2"], new) == verdict


def test_every_public_name_imports_and_takes_the_same_calls(promised):
    broken = {}
    for name, old in promised["imports"].items():
        try:
            new = describe(find(name))
        except (ImportError, AttributeError):
            broken[name] = "is gone"
            continue
        if (
            new.get("value") != old.get("value")
            or not set(old.get("bases", ())) <= set(new.get("bases", ()))
            or (
                "parameters" in old and not takes_the_same_calls(old["parameters"], new.get("parameters", []))
            )
        ):
            broken[name] = f"was {old}, and is {new}"
    assert broken == {}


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
