"""Deals the questions for a new bank. Nothing here runs when a sheet is made."""
