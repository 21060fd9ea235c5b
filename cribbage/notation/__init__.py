"""Cards as people type them, and the count as people say it."""
