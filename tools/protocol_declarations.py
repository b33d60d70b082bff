"""The page's declarations of the protocol. `uv run python -m tools.protocol_declarations` renews them."""

import json

from msgspec import inspect

from holecard.api.pages.static_files import WEB
from tests.web import wire_types as wire

DECLARATIONS = WEB / "js/shared/protocol.d.ts"

_HEADER = (
    "// Generated from the server's types. To renew it, run `uv run python -m tools.protocol_declarations`.\n"
)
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
        self.declared, self._classes = {}, {}

    def spell(self, kind):
        match kind := wire.as_sent(kind):
            case inspect.UnionType(types):
                return " | ".join(dict.fromkeys(map(self.spell, types)))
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
            return "{\n" + "".join(f"  {field}\n" for field in self.fields(kind)) + "}"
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


def declarations():
    writer = _Writer()
    unions = {"Frame": wire.FRAMES, "Command": wire.COMMANDS, "Probe": wire.PROBES, "PlayEvent": wire.EVENTS}
    entry_points = {name: writer.spell(wire.union_of(members)) for name, members in unions.items()}
    routes = ""
    for name, route in wire.ROUTES.items():
        takes = " ".join(writer.fields(wire.parameters_of(route))).removesuffix(";")
        takes = f"{{ {takes} }}" if takes else "undefined"
        routes += f'  "{name}": {{ takes: {takes}; gives: {writer.spell(wire.type_of(route.gives))} }};\n'
    writer.spell(wire.type_of(wire.Failure))
    types = [*entry_points.items(), ("Routes", f"{{\n{routes}}}"), *sorted(writer.declared.items())]
    return _HEADER + "".join(f"\nexport type {name} = {body};\n" for name, body in types)


if __name__ == "__main__":
    DECLARATIONS.write_text(declarations(), newline="\n")
