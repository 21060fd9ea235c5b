"""The rulebook as files, for people who run Cucumber or plain test vectors.

The folders `python` and `javascript` are copied into users' projects, and never run from here.
They import nothing of ours, since a user's own package may well be called `cribbage`.
"""
