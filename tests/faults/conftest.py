import pytest

from tests.faults.sentinel_group import ReplicatedRedis


@pytest.fixture
def group(tmp_path):
    """A `ReplicatedRedis`, for the test to start."""
    group = ReplicatedRedis(tmp_path)
    yield group
    group.kill()
