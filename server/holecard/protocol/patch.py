"""RFC 6902 patches between two views.

A general library takes far longer over a view than the move that changed it. This one can be simple because
views have keys with nothing to escape, and no field is a number at one time and a boolean at another.
"""

from collections.abc import Iterable
from typing import Any, Literal, TypedDict

from holecard.table import View


class Operation(TypedDict):
    """One step of a patch."""

    op: Literal["add", "replace"]
    path: str
    value: object


Patch = list[Operation]

_NESTED = (dict, list)


def make_patch(old: Any, new: Any, path: str = "", depth: int = -1) -> Patch:
    """The `add` and `replace` operations that turn `old` into `new`, which lie at `path` in a view.

    With a `depth`, whatever lies so many levels further down is replaced whole.
    """
    patch: Patch = []
    _compare(old, new, path, depth, patch)
    return patch


def replacing(view: View) -> Patch:
    """The operations that turn any view into this one."""
    return [{"op": "replace", "path": f"/{name}", "value": value} for name, value in view.items()]


def _compare(old: Any, new: Any, path: str, depth: int, patch: Patch) -> None:
    parts: Iterable[tuple[Any, Any]]
    if depth and type(old) is dict and type(new) is dict and old.keys() == new.keys():
        parts = new.items()
    elif depth and type(old) is list and type(new) is list and 0 < len(old) <= len(new):
        parts = enumerate(new[: len(old)])
        for index in range(len(old), len(new)):
            patch.append({"op": "add", "path": f"{path}/{index}", "value": new[index]})
    else:
        patch.append({"op": "replace", "path": path, "value": new})
        return
    for key, value in parts:
        if value == old[key]:
            continue
        if depth != 1 and type(value) in _NESTED:
            _compare(old[key], value, f"{path}/{key}", depth - 1, patch)
        else:
            patch.append({"op": "replace", "path": f"{path}/{key}", "value": value})


def apply_patch(view: View, patch: Patch) -> None:
    """Apply, in place, a patch that `make_patch` made."""
    for operation in patch:
        _, *steps, last = operation["path"].split("/")
        parent: Any = view
        for step in steps:
            parent = parent[int(step)] if type(parent) is list else parent[step]
        # An amount or a player's id can be all digits, and is still a key.
        if type(parent) is not list:
            parent[last] = operation["value"]
        elif operation["op"] == "add":
            parent.insert(int(last), operation["value"])
        else:
            parent[int(last)] = operation["value"]
