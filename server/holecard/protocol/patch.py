"""RFC 6902 patches between two views.

A general library takes far longer over a view than the move that changed it. This one can be simple because
views have fixed keys with no `/` or `~`, and no field is a number at one time and a boolean at another.
"""

from typing import Any

from holecard.table import View

Patch = list[dict[str, Any]]


def make_patch(old: View, new: View) -> Patch:
    """The `add`, `replace` and `remove` operations that turn `old` into `new`."""
    patch: Patch = []
    _compare(old, new, "", patch)
    return patch


def _compare(old: object, new: object, path: str, patch: Patch) -> None:
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in new.items():
            if key not in old:
                patch.append({"op": "add", "path": f"{path}/{key}", "value": value})
            elif old[key] != value:
                _compare(old[key], value, f"{path}/{key}", patch)
        patch.extend({"op": "remove", "path": f"{path}/{key}"} for key in old if key not in new)
    elif isinstance(old, list) and isinstance(new, list) and 0 < len(old) <= len(new):
        for index, value in enumerate(new):
            if index >= len(old):
                patch.append({"op": "add", "path": f"{path}/{index}", "value": value})
            elif old[index] != value:
                _compare(old[index], value, f"{path}/{index}", patch)
    else:
        patch.append({"op": "replace", "path": path, "value": new})


def apply_patch(view: View, patch: Patch) -> None:
    """Apply, in place, a patch that `make_patch` made."""
    for operation in patch:
        *steps, last = operation["path"].split("/")[1:]
        parent: Any = view
        for step in steps:
            parent = parent[int(step) if isinstance(parent, list) else step]
        key = int(last) if isinstance(parent, list) else last
        if operation["op"] == "remove":
            del parent[key]
        elif operation["op"] == "add" and isinstance(parent, list):
            parent.insert(int(last), operation["value"])
        else:
            parent[key] = operation["value"]
