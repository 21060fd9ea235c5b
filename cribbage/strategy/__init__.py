"""Exact figures over every hand or every starter."""
