"""What a worker needs to know."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    """`public_url` is the address in invites; without one, a page uses its own."""

    redis_url: str
    public_url: str | None = None
    rate_limits: bool = True
