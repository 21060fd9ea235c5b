"""Graded questions, and the worksheets made from them."""
