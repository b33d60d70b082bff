"""Backups: the file, taking one during play, and restoring it."""
