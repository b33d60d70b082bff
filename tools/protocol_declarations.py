"""The page's declarations of the protocol. `uv run python -m tools.protocol_declarations` renews them."""

import json

from msgspec import inspect

from tests.web import wire_types as wire
from tools.page_sources import WEB

DECLARATIONS = WEB / "js/shared/protocol.d.ts"

_HEADER = (
    "// Generated from the server's types. To renew it, run `uv run python -m tools.protocol_declarations`.\n"
)
# Lines are broken as Prettier breaks them, which `.ci/run` checks.
_WIDTH = 120
# A type that has all the fields of one of these is declared as an extension of the first such.
_BASES = ("TableCommand", "PlayedRound", "StakeView", "ChatLine", "Failure", "Named")
_TABLE_COMMAND = ["id: string;", "meant_for?: MeantFor | null;"]
_CHOSEN_KEYS = {"ChosenRules": 'keyof Rules | "preset"', "ChosenTimers": "keyof Timers"}
_PLAIN = {
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


class _Writer:
    """Spells types, and collects a declaration for each class that they name."""

    def __init__(self):
        self.declared, self.union_names, self._classes = {}, {}, {}

    def spell(self, kind):
        match kind := wire.as_sent(kind):
            case inspect.UnionType(types):
                union = " | ".join(dict.fromkeys(map(self.spell, types)))
                return self.union_names.get(union, union)
            case inspect.LiteralType():
                return self._choices(kind)
            case inspect.ListType(item_type=item) | inspect.VarTupleType(item_type=item):
                return f"({each})[]" if " " in (each := self.spell(item)) else f"{each}[]"
            case inspect.DictType(key_type=key, value_type=value):
                record = f"Record<{self.spell(key)}, {self.spell(value)}>"
                return record if type(wire.as_sent(key)) in _PLAIN else f"Partial<{record}>"
            case inspect.EnumType():
                return self._declare(kind, self._choices)
            case inspect.StructType() | inspect.TypedDictType():
                return self._declare(kind, self._block)
            case inspect.CustomType(cls) if cls is object:
                return "unknown"
            case _ if type(kind) in _PLAIN:
                return _PLAIN[type(kind)]
        raise TypeError(f"{kind} tells the page nothing: annotate it with `sent_as`.")

    def fields(self, kind):
        return [
            f"{name}{'' if required else '?'}: {self.spell(member)};"
            for name, member, required in wire.members_of(kind)
        ]

    def _block(self, kind):
        try:
            return self.fields(kind)
        except TypeError as error:
            error.add_note(f"in {kind.cls.__name__}")
            raise

    def _choices(self, kind):
        return " | ".join(map(json.dumps, wire.choices_of(kind)))

    def _declare(self, kind, spell_body):
        suffix = "Command" if kind.cls in wire.COMMANDS else "Frame" if kind.cls in wire.FRAMES else ""
        name = kind.cls.__name__ + suffix
        if name not in self._classes:
            self._classes[name] = kind.cls
            self.declared[name] = spell_body(kind)
        assert self._classes[name] is kind.cls, f"{kind.cls} and {self._classes[name]} share a name"
        return name


def _route(writer, name, route):
    fields = writer.fields(wire.parameters_of(route))
    takes = f"takes: {{ {' '.join(fields).removesuffix(';')} }}" if fields else "takes: undefined"
    if len(f"    {takes};") > _WIDTH:
        takes = f"takes: {_braced(fields)}".replace("\n", "\n    ")
    gives = f"gives: {writer.spell(wire.type_of(route.gives))}"
    line = f'  "{name}": {{ {takes}; {gives} }};'
    return f"{line}\n" if len(line) <= _WIDTH else f'  "{name}": {{\n    {takes};\n    {gives};\n  }};\n'


def _declaration(name, body):
    line = f"export type {name} = {body};"
    if len(line) <= _WIDTH or body.endswith("}"):
        return line
    return f"export type {name} =" + "".join(f"\n  | {member}" for member in body.split(" | ")) + ";"


def _field(field):
    if len(line := f"  {field}") <= _WIDTH:
        return line
    name, _, union = line.partition(": ")
    return f"{name}:" + "".join(f"\n    | {member}" for member in union.split(" | "))


def _braced(fields):
    return "{\n" + "".join(f"{_field(field)}\n" for field in fields) + "}"


def _object_type(name, declared):
    """Spell a type's fields, without repeating those that another type declares."""
    fields = declared[name]
    if name == "RecordedRules":
        own = [field for field in fields if field not in declared["Rules"]]
        names = " | ".join(json.dumps(field.partition(":")[0].removesuffix("?")) for field in own)
        return f"Omit<Rules, {names}> & {_braced(own)}"
    if name in _CHOSEN_KEYS:
        [value] = {field.partition(": ")[2].removesuffix(";") for field in fields}
        return f"Partial<Record<{_CHOSEN_KEYS[name]}, {value}>>"
    for base in _BASES:
        if set(declared[base]) < set(fields):
            return f"{base} & {_braced(field for field in fields if field not in declared[base])}"
    return _braced(fields)


def declarations():
    writer = _Writer()
    unions = {"Frame": wire.FRAMES, "Command": wire.COMMANDS, "Probe": wire.PROBES, "PlayEvent": wire.EVENTS}
    entry_points = {}
    for name in ("PlayEvent", "Frame", "Command", "Probe"):
        entry_points[name] = writer.spell(wire.union_of(unions[name]))
        writer.union_names[entry_points[name]] = name
    routes = "".join(_route(writer, name, route) for name, route in wire.ROUTES.items())
    writer.spell(wire.type_of(wire.Failure))
    declared = writer.declared | {"TableCommand": _TABLE_COMMAND}
    types = [*entry_points.items(), ("Routes", f"{{\n{routes}}}")]
    for name, body in sorted(declared.items()):
        types.append((name, body if isinstance(body, str) else _object_type(name, declared)))
    return _HEADER + "".join(f"\n{_declaration(name, body)}\n" for name, body in types)


if __name__ == "__main__":
    DECLARATIONS.write_text(declarations(), newline="\n")
