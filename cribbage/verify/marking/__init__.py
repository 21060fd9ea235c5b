"""Verifies a folder of students' programs, and gathers the marks."""
