"""Players' accounts, tokens and chips."""
