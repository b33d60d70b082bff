"""Keeping viewers up to date with what is published, on any worker."""
