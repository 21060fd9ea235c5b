"""Reads rules of the form "whenever this holds, you pay so much too many" off wrong answers."""
