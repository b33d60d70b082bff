"""Running a table on one worker at a time, and getting commands to it."""
