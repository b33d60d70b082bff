"""The form in which data is stored, and how an older form is read."""
