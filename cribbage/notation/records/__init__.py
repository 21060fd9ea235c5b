"""A record as plain text, one event a line."""
