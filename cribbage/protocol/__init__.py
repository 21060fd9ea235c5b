"""The questions that a cribbage program can be asked, and the right answers."""
