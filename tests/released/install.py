"""The released commits, each installed from git with the libraries that it locked."""

import fcntl
import os
import subprocess

import pytest

from tests.support.doc_examples import ROOT
from tests.support.processes import environment, require

# By stored format. Add a release here, and every test in this folder runs against it too.
RELEASES = {1: "58305d1"}


def install(commit):
    """The Python of an environment that holds just that commit's Holecard. It is kept for the next run."""
    uv = require([os.environ.get("UV", "uv")], "see https://docs.astral.sh/uv/")
    git = require(["git"], "`apt install git`")
    folder = ROOT / ".pytest_cache" / "releases" / commit
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "installing.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "installed").exists():
            archive = subprocess.run([git, "archive", commit], cwd=ROOT, capture_output=True)
            if archive.returncode:
                (pytest.fail if os.environ.get("CI") else pytest.skip)(
                    f"This copy's git history lacks {commit}: `git fetch --unshallow`."
                )
            subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
            sync = [uv, "sync", "--quiet", "--frozen", "--no-dev", "--no-editable"]
            settings = environment(
                UV_PROJECT_ENVIRONMENT=str(folder / "env"), VIRTUAL_ENV=str(folder / "env")
            )
            subprocess.run(sync, cwd=folder, env=settings, check=True)
            (folder / "installed").touch()
    return str(folder / "env" / "bin" / "python")
