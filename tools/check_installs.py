"""Install the wheel, and the last commit from a git URL, outside the checkout, and play a round on each.

It downloads dependencies, so it runs from `.ci/run` and not with the other tests.
"""

import os
import re
import subprocess
import tempfile
from pathlib import Path

import httpx

from holecard.api.pages.static_files import BUILT
from tests.support.doc_examples import ROOT, python_examples
from tests.support.processes import PATIENCE, ServerProcess


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def check(source, folder):
    python = folder / "bin" / "python"
    run("uv", "venv", "--quiet", "--no-project", folder, cwd=folder.parent)
    run("uv", "pip", "install", "--quiet", "--python", python, source, "jsonpatch", cwd=folder)
    [installed] = folder.glob("lib/*/site-packages/holecard/web")
    assert files_in(BUILT).keys() ^ files_in(installed).keys() == {Path("sources.sha256")}
    options = ("--data-dir", folder / "data")
    program = [str(folder / "bin" / "holecard")]
    server = ServerProcess(folder / "serve.log", *options, program=program, PATH=os.devnull)
    try:
        server.ready()
        with httpx.Client(base_url=server.url, trust_env=False) as http:
            static = re.search(r"static-\w+", http.get("/").text)[0]
            for name, content in files_in(BUILT).items():
                if name.suffix not in (".html", ".sha256"):
                    assert http.get(f"/{static}/{name}").content == content, name
            http.post("/api/players", json={"name": "Host"})
            code = http.post("/api/tables", json={"timers": {"result": 0}}).json()["code"]
        [bot] = python_examples("docs/programming.md")
        told = run(python, "-c", bot, server.url, code, "1", cwd=folder, timeout=PATIENCE)
        assert re.match(r"Round 1: -?\d+ cents", told), told
        assert "Valkey" in (folder / "data" / "redis.log").read_text()
    finally:
        status = server.stop()
    assert status == 0, server.log
    print(f"Installed from {folder.name}, with no Redis on PATH. {told.strip()}")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        run("uv", "build", "--quiet", "--out-dir", scratch, cwd=ROOT)
        check(next(Path(scratch).glob("*.whl")), Path(scratch, "wheel"))
        commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
        check(f"git+{ROOT.as_uri()}@{commit}", Path(scratch, "git"))


if __name__ == "__main__":
    main()
