"""What a program can run and send, as JSON: `python describe_package.py`, under any release's Python."""

import ast
import json
import re
from pathlib import Path

import msgspec
import typer

import holecard
from holecard.api.app import create_app
from holecard.api.settings import Settings
from holecard.cli import app

# How the source gives an error its code: the function, and the place of the code among its arguments.
_CODE_ARGUMENTS = {"Refusal": 0, "refuse_unknown": 0, "check_whole_dollars": 0, "Error": 1, "_check_text": 1}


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
    return {part: sorted(set(found)) for part, found in listed.items()}


if __name__ == "__main__":
    print(json.dumps(describe_package()))
