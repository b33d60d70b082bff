"""Holding what a later Holecard gives against what an earlier one did."""


def lost_from(old, new, path="", *, but=()):
    """The paths at which `new` lacks or has changed something of `old`. It may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(field, old[field], new.get(field, ...)) for field in old if field not in but]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = zip(range(len(old)), old, new, strict=True)
    else:
        return [] if old == new else [path]
    return [lost for step, was, now in pairs for lost in lost_from(was, now, f"{path}/{step}", but=but)]
