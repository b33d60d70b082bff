"""Talking to Redis: connections, pub/sub and the private server."""
