"""Addresses, sockets and the tunnel."""
