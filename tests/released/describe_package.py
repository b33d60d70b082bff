"""What a program can import and run, as JSON: `python describe_package.py`, under any release's Python."""

import ast
import importlib
import inspect
import json
import pkgutil
import re
from enum import Enum
from pathlib import Path

import msgspec
import typer

import holecard
from holecard.api.app import create_app
from holecard.api.settings import Settings
from holecard.cli import app

PUBLIC_PACKAGES = ("holecard.cards", "holecard.blackjack", "holecard.table", "holecard.odds")
PUBLIC_NAMES = ("holecard.api.app:create_app", "holecard.api.settings:Settings")
# How the source gives an error its code: the function, and the place of the code among its arguments.
_CODE_ARGUMENTS = {"Refusal": 0, "refuse_unknown": 0, "check_whole_dollars": 0, "Error": 1, "_check_text": 1}


def public_names():
    """Each name that a public module defines, or lists in `__all__`."""
    for package in map(importlib.import_module, PUBLIC_PACKAGES):
        inner = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        for module in (package, *(importlib.import_module(found.name) for found in inner)):
            names = set(getattr(module, "__all__", ()))
            for node in ast.parse(inspect.getsource(module)).body:
                if isinstance(node, ast.ClassDef | ast.FunctionDef):
                    names.add(node.name)
                elif isinstance(node, ast.Assign | ast.AnnAssign):
                    stored = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
                    names |= {each.id for each in stored if isinstance(each.ctx, ast.Store)}
            public = sorted(name for name in names if not name.startswith("_") and hasattr(module, name))
            yield from (f"{module.__name__}:{name}" for name in public)
    yield from PUBLIC_NAMES


def find(name):
    module, _, path = name.partition(":")
    found = importlib.import_module(module)
    for step in path.split("."):
        found = inspect.getattr_static(found, step)
    return found


def members(kind):
    """The public attributes and the special methods that our own classes give a class."""
    own = [vars(base) for base in kind.__mro__ if base.__module__.startswith("holecard")]
    special = () if issubclass(kind, Enum) else ("__len__", "__iter__", "__str__", "__contains__")
    return sorted({name for names in own for name in names if not name.startswith("_") or name in special})


def parameters(function):
    """As a signature spells them, without types: `name`, `name=default`, and `*` before keywords."""
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    spelt = [re.sub(r"<.*>", "<object>", str(each)) for each in bare]
    by_keyword = [each.kind is each.KEYWORD_ONLY for each in bare]
    return [f"*, {each}" if keyword else each for each, keyword in zip(spelt, by_keyword, strict=True)]


def describe(value):
    """A function's or a class's parameters, a plain constant's value, or just that it is there."""
    value = getattr(value, "__func__", value)
    if inspect.isfunction(value):
        return {"parameters": parameters(value)}
    if inspect.isclass(value) and value.__module__.startswith("holecard"):
        bases = sorted(base.__name__ for base in value.__mro__[1:-1] if not base.__name__.startswith("_"))
        is_built = not {"Enum", "Protocol", "dict"} & set(bases)
        try:
            return {"bases": bases, "parameters": parameters(value) if is_built else []}
        except ValueError:
            return {"bases": bases, "parameters": []}
    return {"value": value} if isinstance(value, int | float | str) else {}


def imports():
    found = {}
    for name in public_names():
        found[name] = describe(value := find(name))
        is_defined_here = inspect.isclass(value) and name == f"{value.__module__}:{value.__name__}"
        for member in members(value) if is_defined_here else ():
            found[f"{name}.{member}"] = describe(find(f"{name}.{member}"))
    return found


def commands():
    """Each command's flags and arguments, with their defaults and environment variables."""
    for name, command in typer.main.get_command(app).commands.items():
        yield name
        for place, each in enumerate(command.params):
            for spelling in each.opts:
                what = spelling if spelling.startswith("-") else f"argument {place + 1}"
                yield f"{name} {what} " + ("is required" if each.required else f"defaults to {each.default}")
                if each.envvar:
                    yield f"{name} {what} is also {each.envvar}"


def routes():
    for route in create_app(Settings("redis://127.0.0.1/0")).routes:
        path = re.sub(r"\{.*?\}", "{}", route.path)
        yield from (f"{method} {path}" for method in sorted(getattr(route, "methods", ["WEBSOCKET"])))


def messages():
    """Each message of the protocol, in either direction, with its fields."""
    for kind in _subclasses(msgspec.Struct):
        if kind.__module__.startswith(("holecard.protocol", "holecard.table")) and kind.__name__[0] != "_":
            tag = kind.__struct_config__.tag
            yield from (f"{tag} {field}" for field in kind.__struct_encode_fields__ if tag)


def _subclasses(kind):
    for inner in kind.__subclasses__():
        yield from (inner, *_subclasses(inner))


def error_codes():
    """The codes in the source: given to what makes an error, or first in a pair with a message."""
    for file in Path(holecard.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            candidates = []
            if isinstance(node, ast.Call) and (name := getattr(node.func, "id", None)) in _CODE_ARGUMENTS:
                candidates = node.args[_CODE_ARGUMENTS[name] :][:1]
            elif isinstance(node, ast.Call) and getattr(node.func, "attr", None) == "__init__":
                candidates = node.args[:1]
            elif isinstance(node, ast.Tuple) and re.search(r"\.['\"]\)$", ast.unparse(node)):
                candidates = node.elts[-2:-1]
            texts = [each.value for each in candidates if isinstance(each, ast.Constant)]
            yield from (text for text in texts if re.fullmatch("[a-z_]+", str(text)))


def describe_package():
    listed = {
        "commands": commands(),
        "routes": routes(),
        "messages": messages(),
        "error_codes": error_codes(),
    }
    return {"imports": imports()} | {part: sorted(set(found)) for part, found in listed.items()}


if __name__ == "__main__":
    print(json.dumps(describe_package()))
