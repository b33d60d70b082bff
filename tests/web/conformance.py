"""Holding real JSON to a type. msgspec would let unknown fields by, and fill in missing ones."""

from msgspec import inspect

from tests.web.wire_types import as_sent, choices_of, members_of

_PLAIN = {
    inspect.NoneType: (type(None),),
    inspect.BoolType: (bool,),
    inspect.IntType: (int,),
    inspect.FloatType: (int, float),
    inspect.StrType: (str,),
}
# By class, since msgspec's descriptions cannot be hashed.
_MEMBERS = {}


def misfits(value, kind, path="$"):
    """Each way in which a decoded value is not of a type."""
    kind = as_sent(kind)
    if type(value) in _PLAIN.get(type(kind), ()):
        return []
    match kind, value:
        case inspect.UnionType(types), _:
            return min((misfits(value, each, path) for each in types), key=len)
        case inspect.LiteralType() | inspect.EnumType(), _ if value in choices_of(kind):
            return []
        case inspect.ListType() | inspect.VarTupleType(), list():
            return [
                bad for n, item in enumerate(value) for bad in misfits(item, kind.item_type, f"{path}[{n}]")
            ]
        case inspect.DictType(), dict():
            return _misfits_of_mapping(value, kind, path)
        case inspect.StructType() | inspect.TypedDictType(), dict():
            if kind.cls not in _MEMBERS:
                _MEMBERS[kind.cls] = members_of(kind)
            return _misfits_of_object(value, _MEMBERS[kind.cls], path)
        case inspect.CustomType(cls), _ if cls is object:
            return []
    return [f"{path} cannot be {value!r}"]


def _misfits_of_mapping(value, kind, path):
    found = []
    for key, item in value.items():
        is_number = isinstance(kind.key_type, inspect.IntType) and key.isdigit()
        found += misfits(int(key) if is_number else key, kind.key_type, f"a key of {path}")
        found += misfits(item, kind.value_type, f"{path}.{key}")
    return found


def _misfits_of_object(value, members, path):
    found = [f"{path}.{name} is unknown" for name in value.keys() - {member.name for member in members}]
    for name, kind, required in members:
        if name in value:
            found += misfits(value[name], kind, f"{path}.{name}")
        elif required:
            found.append(f"{path}.{name} is missing")
    return found
