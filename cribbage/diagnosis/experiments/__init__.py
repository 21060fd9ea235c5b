"""Further questions to put to a program that has gone wrong."""
