"""Running a table: its host and owner, settings, moderation and orders."""
