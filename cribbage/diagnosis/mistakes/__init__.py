"""Ways to get cribbage wrong, each a replacement for one part of the referee."""
