"""The guide: a Sphinx extension (`cribbage.guide.extension`) and the code for the browser."""
