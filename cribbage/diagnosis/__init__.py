"""Names the mistakes behind wrong answers."""
