"""The catalogue of ways to get cribbage wrong."""
