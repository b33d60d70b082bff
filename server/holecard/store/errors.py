"""The ways in which Redis, or what it holds, can let us down."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from redis import RedisError

# How Redis says "not now": it is full, busy, starting, unable to save or not the primary.
_PASSING = {"OOM", "BUSY", "LOADING", "MISCONF", "READONLY", "MASTERDOWN", "NOREPLICAS"}
_CODE_IN_A_KEY = re.compile(r"(?<=:code:)\w+")


class StoreError(Exception):
    """Any failure of a read or a write."""


class StoreUnavailable(StoreError):
    """Redis did not answer, or cannot for now. A write may or may not have happened, so try again."""


class StoreFault(StoreError):
    """Redis answered, but what it holds or was asked is wrong. Trying again will not help."""


class StoreUnusable(Exception):
    """This Redis cannot be used as it is. The message is one line for whoever runs the server."""


# Is told of damage that a reader can go on without.
OnDamage = Callable[[StoreFault], None]


@contextmanager
def skipping_damage(what: str, on_damage: OnDamage) -> Iterator[None]:
    """Go on after the block if `what` it reads is damaged, and tell `on_damage` so."""
    try:
        yield
    except (StoreFault, ValueError, TypeError, LookupError) as error:
        on_damage(StoreFault(f"{what} cannot be read: {error}"))


def unless_error(reply: Any) -> Any:
    """Return a reply, or raise what the error in its place means: an outage, or a fault."""
    if not isinstance(reply, Exception):
        return reply
    message = str(reply) or type(reply).__name__
    if not isinstance(reply, RedisError) or reply.status_code in _PASSING:
        raise StoreUnavailable(message)
    # A fault is logged, and the log must hold no invite.
    raise StoreFault(_CODE_IN_A_KEY.sub("…", message))


@contextmanager
def reaching_redis() -> Iterator[None]:
    """Turn whatever a connection to Redis raises into `StoreUnavailable`."""
    try:
        yield
    except (RedisError, OSError) as error:
        raise StoreUnavailable(str(error) or type(error).__name__) from error
