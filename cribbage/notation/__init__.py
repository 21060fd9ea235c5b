"""Text to values and back: cards, counts, lists of hands, house rules and records."""
