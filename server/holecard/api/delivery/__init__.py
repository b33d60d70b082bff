"""Turning `web/` into what browsers are sent: few files, under an address that changes with them."""
