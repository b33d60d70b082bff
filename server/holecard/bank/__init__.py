"""Players, their bankrolls, and the check that all money adds up."""
