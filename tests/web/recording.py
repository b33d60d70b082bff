"""What a viewer would be sent through a few random evenings."""

from functools import cache

import msgspec

from holecard.protocol.patch import make_patch
from holecard.table import public_view
from tests.support.random_evenings import evening

_SEEDS = range(6)


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@cache
def recorded_evenings():
    """For each, the `first` state, and `steps` of a `patch`, its `events` and the `state` after it."""
    return [_record(seed) for seed in _SEEDS]


def _record(seed):
    first, view, steps = None, None, []
    for table, step in evening(seed):
        if first is None:
            first = as_json(view := public_view(table))
        if changes := step(table):
            before, view = view, public_view(table)
            steps.append(
                as_json({"patch": make_patch(before, view), "events": changes.events, "state": view})
            )
    return {"first": first, "steps": steps}
