"""Storing a table's steps, and who may."""
