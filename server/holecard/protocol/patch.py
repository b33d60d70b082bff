"""RFC 6902 patches between two views.

A general library takes far longer over a view than the move that changed it. This one can be simple because
views have fixed keys that are plain words, and no field is a number at one time and a boolean at another.
"""

from functools import lru_cache
from typing import Any, Literal, TypedDict

from holecard.table import View


class Operation(TypedDict):
    """One step of a patch."""

    op: Literal["add", "replace"]
    path: str
    value: object


Patch = list[Operation]

_NESTED = (dict, list)


def make_patch(old: View, new: View) -> Patch:
    """The `add` and `replace` operations that turn `old` into `new`."""
    patch: Patch = []
    _compare(old, new, "", patch)
    return patch


def _compare(old: Any, new: Any, path: str, patch: Patch) -> None:
    if type(old) is dict and type(new) is dict and old.keys() == new.keys():
        changed = [key for key, value in new.items() if value is not old[key] and value != old[key]]
    elif type(old) is list and type(new) is list and 0 < len(old) <= len(new):
        changed = [
            index for index, value in enumerate(old) if value is not new[index] and value != new[index]
        ]
        for index in range(len(old), len(new)):
            patch.append({"op": "add", "path": f"{path}/{index}", "value": new[index]})
    else:
        patch.append({"op": "replace", "path": path, "value": new})
        return
    for key in changed:
        value = new[key]
        if value and type(value) in _NESTED and old[key]:
            _compare(old[key], value, f"{path}/{key}", patch)
        else:
            patch.append({"op": "replace", "path": f"{path}/{key}", "value": value})


def apply_patch(view: View, patch: Patch) -> None:
    """Apply, in place, a patch that `make_patch` made."""
    for operation in patch:
        steps, last = _split(operation["path"])
        parent: Any = view
        for step in steps:
            parent = parent[step]
        if operation["op"] == "add":
            parent.insert(last, operation["value"])
        else:
            parent[last] = operation["value"]


@lru_cache(maxsize=4096)
def _split(path: str) -> tuple[tuple[str | int, ...], str | int]:
    *steps, last = [int(step) if step.isdigit() else step for step in path.split("/")[1:]]
    return tuple(steps), last
