"""Families of mistakes, each too many to list: a part of the rules, changed in every plain way."""
