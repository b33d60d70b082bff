from types import SimpleNamespace

import pytest

from tests.released.install import RELEASES, install


@pytest.fixture(scope="session", params=RELEASES.values())
def release(request):
    """A released commit, and the command that runs its `holecard`."""
    python = install(request.param)
    return SimpleNamespace(commit=request.param, python=python, program=[python, "-I", "-m", "holecard"])
