"""Puts the rulebook to another program, and explains what it gets wrong."""
