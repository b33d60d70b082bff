"""Running tables: the actor, ownership, routing commands to the owner, and feeding viewers."""
