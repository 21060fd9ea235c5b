"""Judges the records that a program writes of its own games."""
