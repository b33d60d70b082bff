"""A blackjack table that friends host themselves."""
