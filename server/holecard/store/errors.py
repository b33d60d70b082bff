"""The two ways in which Redis can let us down."""

from collections.abc import Iterator
from contextlib import contextmanager

from redis import RedisError


class StoreUnavailable(Exception):
    """Redis did not answer, or would not. A write may or may not have happened."""


class StoreUnusable(Exception):
    """This Redis cannot be used as it is. The message is one line for whoever runs the server."""


@contextmanager
def reaching_redis() -> Iterator[None]:
    """Turn whatever Redis or its socket raises into `StoreUnavailable`."""
    try:
        yield
    except (RedisError, OSError) as error:
        raise StoreUnavailable(str(error) or type(error).__name__) from error
