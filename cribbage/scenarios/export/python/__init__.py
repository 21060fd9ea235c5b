"""The cribbage rulebook's steps for pytest-bdd.

`cribbage export` replaces this folder's files. The one to edit is my_cribbage.py, beside it.
"""
