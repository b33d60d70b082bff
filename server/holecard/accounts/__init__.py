"""Who a player is: tokens, one-time links and recovery codes."""
