"""The HTML pages, their files, and their previews in chat apps."""
