"""Choosing rules, and putting rounds and hints into words."""
