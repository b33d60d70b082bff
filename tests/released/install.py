"""The released commits, read and installed from git."""

import fcntl
import os
import platform
import re
import subprocess
import sys
from functools import cache

import pytest

from tests.support.doc_examples import ROOT
from tests.support.processes import environment, require

# By stored format. Add a release here, and every test in this folder runs against it too.
RELEASES = {1: "58305d1", 3: "a479ef9"}
# The fields of answers that are gone, each with its step in the changelog.
WITHDRAWN = ("rules_in_words", "move", "summary")


def _git(*arguments):
    done = subprocess.run([require(["git"], "`apt install git`"), *arguments], cwd=ROOT, capture_output=True)
    if done.returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "This copy's git history lacks a release: `git fetch --unshallow`."
        )
    return done.stdout


@cache
def docs_of(commit):
    """The text of its README and of each page of its docs, by path."""
    paths = _git("ls-tree", "-r", "--name-only", commit, "README.md", "docs").decode().split()
    return {path: _git("show", f"{commit}:{path}").decode() for path in paths if path.endswith(".md")}


def rows_under(page, heading):
    """The cells of each row of the table whose first heading starts so."""
    table = re.search(rf"^\| {heading}.*\n.*\n((?:\|.*\n)+)", page, re.MULTILINE)[1]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()]


def documented_routes(docs, method):
    """The path of each such route, with the words on what it takes and gives."""
    return [
        (path, takes, gives)
        for route, takes, gives in rows_under(docs["docs/protocol.md"], "Route")
        for path in re.findall(r"/[^`]*", route)
        if route.startswith(f"`{method}")
    ]


def install(commit):
    """The Python of an environment that holds that commit's Holecard and its locked libraries. It is kept."""
    uv = require([os.environ.get("UV", "uv")], "see https://docs.astral.sh/uv/")
    folder = ROOT / ".pytest_cache" / "releases" / f"{commit}-{platform.python_version()}"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "installing.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "installed").exists():
            subprocess.run(["tar", "-x"], input=_git("archive", commit), cwd=folder, check=True)
            sync = [
                uv,
                "sync",
                "--quiet",
                "--frozen",
                "--no-dev",
                "--no-editable",
                "--python",
                sys.executable,
            ]
            settings = environment(
                UV_PROJECT_ENVIRONMENT=str(folder / "env"), VIRTUAL_ENV=str(folder / "env")
            )
            subprocess.run(sync, cwd=folder, env=settings, check=True)
            (folder / "installed").touch()
    return str(folder / "env" / "bin" / "python")
