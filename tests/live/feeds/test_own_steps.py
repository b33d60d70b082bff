"""A feed that takes its view from the owner beside it, against one built afresh from the table."""

import copy
import json
from random import Random

import msgspec
import pytest

from holecard.live.feeds.table_feed import TableFeed
from holecard.live.own_step import OwnStep
from holecard.protocol.outgoing import Diff
from holecard.protocol.patch import make_patch
from holecard.table import public_view
from holecard.table.view.public_view import ViewParts
from tests.support.offline_table import Evening
from tests.support.random_evenings import evening


def feed_of(table):
    feed = TableFeed(database=None, subject="table")
    feed.version, feed.view = 0, public_view(table)
    feed.loaded.set()
    return feed


def step_to(view, before, seq):
    return OwnStep(Diff(seq, make_patch(before, view), []).encode(), seq, view, closed=False)


def as_text(view):
    # Since Python holds that True equals 1.
    return msgspec.json.encode(view, order="sorted")


@pytest.mark.parametrize("seed", range(8))
def test_the_view_is_right_whichever_steps_are_the_workers_own_and_the_owners_is_never_changed(seed):
    whim, parts, feed, taken_over = Random(seed), ViewParts(), None, 0
    for seq, (table, step) in enumerate(evening(seed), start=1):
        feed, before = feed or feed_of(table), public_view(table, parts)
        before_as_text = as_text(before)
        step(table)
        stored = step_to(public_view(table, parts), before, seq)
        never_stored = step_to(before | {"name": "Not stored"}, before, seq)
        own = whim.choice([stored, stored, never_stored, None])
        feed.own_steps = {"table": own}.get
        feed.on_message(stored.frame)
        snapshot = json.loads(feed.greeting())
        assert (snapshot["seq"], as_text(snapshot["state"])) == (seq, as_text(public_view(table)))
        assert as_text(before) == before_as_text
        assert (feed.view is stored.view) == (own is stored)
        taken_over += own is stored
    assert taken_over > 100


def test_an_own_step_does_not_hide_a_gap():
    table = Evening(None, "ann").table
    feed, view = feed_of(table), public_view(table)
    second = step_to(view | {"name": "Later"}, copy.deepcopy(view), seq=2)
    feed.own_steps = {"table": second}.get
    assert not feed._advance(second.frame)
    assert (feed.version, feed.view) == (0, view)
