"""What a worker needs to know."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    """`public_url` goes in invites. Failing that a page uses its own or, on localhost, `lan_url`."""

    redis_url: str
    public_url: str | None = None
    rate_limits: bool = True
    lan_url: str | None = None
